"""Numbers and labels as a reader of one language sees them."""
