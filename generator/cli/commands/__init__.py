"""One module for each command, named like it, that defines `command`."""
