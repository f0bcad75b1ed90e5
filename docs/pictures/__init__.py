"""The manual's pictures, made from its own examples. docs/contributors/testing.md says how."""
