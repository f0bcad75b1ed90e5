"""The rules core: exact odds and derived values from a game's data. It touches no file."""
