"""What the commands do: build, preview, check, import, and start a game."""
