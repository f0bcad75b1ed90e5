"""What is imported: its files, their order, and the account of what became of them."""
