"""Game folders to the values of generator.game.model."""
