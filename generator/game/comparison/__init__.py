"""How one game differs from another, in ids and exact numbers."""
