"""A game's fights in its own words: who can be named for one, and what is said of it."""
