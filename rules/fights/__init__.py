"""Whole fights, sampled: who is in one, how it goes, and what comes of many."""
