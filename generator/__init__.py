"""From a game's folder to its documents. Other programs use `generator.api`."""
