"""Fillable character sheets: laid out once, then filled in for each character."""
