"""A manuscript composed into a book, which the handbook, the site and the aids all draw on."""
