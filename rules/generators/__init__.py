"""How a character, or an entry of a kind, is rolled: as written, as compiled, and as run."""
