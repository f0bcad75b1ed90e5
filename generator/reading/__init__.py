"""Users' files to checked values that remember their file and line."""
