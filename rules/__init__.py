"""The rules core: exact odds and derived values from a game's data. It touches no file."""

from rules.errors import InvalidRules, RuleError

__all__ = ["InvalidRules", "RuleError"]
