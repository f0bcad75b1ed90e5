"""The shape of the GM screen and the handouts in layout.yaml."""

from rules.schema import Spec


class AidsLayout(Spec):
    """The keys of layout.yaml for what lies on the table during play."""
