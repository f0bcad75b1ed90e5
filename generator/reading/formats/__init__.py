"""Bytes to text, and YAML to data that is merged and checked."""
