"""The GM screen and the player handouts."""
