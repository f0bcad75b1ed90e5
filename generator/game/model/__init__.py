"""A loaded game as plain values: what loaders make and renderers read."""
