"""Where the pieces go, and how large they are set."""
