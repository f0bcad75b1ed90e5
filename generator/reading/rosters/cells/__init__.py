"""What the headers and cells of a roster mean, whatever its format."""
