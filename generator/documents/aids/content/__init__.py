"""What the screen and the handouts say: blocks made into pieces."""
