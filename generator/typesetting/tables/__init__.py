"""A computed table on its way to a page: arranged (pivot), worded (grid), fitted, written."""
