"""The handbook: a manuscript composed into a book, and set as PDF and as HTML."""
