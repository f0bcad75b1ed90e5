"""Stat blocks, and notes with like front matter, as the entries of kinds."""
