"""The book, set as PDF and as HTML."""
