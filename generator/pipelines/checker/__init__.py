"""A game read through without printing it: its faults, and what a change to it affects."""
