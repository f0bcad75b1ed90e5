"""Which model describes which part of a file."""

from functools import cache
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin


@cache
def type_within(outer: Any, step: str | int) -> Any:
    """The type of what a value of type `outer` holds under a key or an index, if it is known."""
    if get_origin(outer) in (list, dict):
        inner = get_args(outer)[-1]
    else:
        inner = getattr(getattr(outer, "model_fields", {}).get(step), "annotation", None)
    while get_origin(inner) in (Annotated, Union, UnionType):
        inner = get_args(inner)[0]
    return inner
