"""Converted notes, arranged as parts, chapters and sections."""
