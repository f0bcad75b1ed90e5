"""The shape of the character sheet in layout.yaml."""

from rules.schema import Spec


class SheetLayout(Spec):
    """The character sheet."""
