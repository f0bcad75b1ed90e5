"""Markdown that was written for other tools, made into the chapters of a game."""
