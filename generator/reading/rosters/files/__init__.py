"""CSV, YAML, JSON and filled sheets to records."""
