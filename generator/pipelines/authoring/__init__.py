"""Starting a game, and copying an inherited file into it."""
