"""Markdown to HTML: parsed into nodes, composed with the game's values, then written."""
