"""The `rulepress` command."""

from generator.cli.root import main

__all__ = ["main"]
