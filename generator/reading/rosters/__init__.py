"""Rosters and filled sheets to characters, and characters back to rosters."""
