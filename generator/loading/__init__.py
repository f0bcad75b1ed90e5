"""Game folders to the values of generator.model."""
