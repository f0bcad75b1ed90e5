"""A loaded game, and what follows from it in any medium: words, characters, differences."""
