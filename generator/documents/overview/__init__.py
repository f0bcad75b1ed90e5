"""index.html of the output folder: all that was built, and how to print it."""
