"""The Homebrewery and GM Binder, whose pages are laid out by hand."""
