"""Fillable PDFs, written object by object."""
