"""A character as neutral values, which sheets, profiles and the builder are all made from."""
