"""CSV, YAML, JSON, links and filled sheets to records."""
