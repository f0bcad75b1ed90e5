"""All that a build makes. registry.py lists it."""
