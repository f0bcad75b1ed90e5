"""The build: planned as tasks, run in parallel unless up to date, and committed all at once."""
