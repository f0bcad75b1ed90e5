"""Helping an author: starting a game, importing a book, and finding its faults."""
