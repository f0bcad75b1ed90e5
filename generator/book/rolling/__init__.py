"""A book's roll tables, made ready to roll."""
