"""How a fillable sheet names its form fields: what its writer and its reader agree on.

A field is named by its id. A choice holds its lookup key, and a check box is on or /Off.
Rows, items, ticks, continuations and the characters of a party all count from 1.
"""

FORMAT = 1

# Keys of the document information.
SYSTEM_KEY = "/RulepressSystem"
FORMAT_KEY = "/RulepressFormat"
LANGUAGE_KEY = "/RulepressLanguage"

# Hidden fields that repeat the first two, since some viewers drop the document information.
SYSTEM_FIELD, FORMAT_FIELD = "_system", "_format"

# True on a continuation field whose text was cut in the middle of a word.
JOINED_KEY = "/RulepressJoined"

TICKED, UNTICKED = "/Yes", "/Off"

# A field that starts like this is no part of the character.
UNREAD_PREFIX = "_"
PENCIL_PREFIX = "_note"


def cell_name(field: str, row: int, column: str) -> str:
    return f"{field}_{row}_{column}"


def item_name(field: str, number: int) -> str:
    return f"{field}_{number}"


def tick_name(field: str, number: int) -> str:
    """One of the boxes whose ticks, counted, are the value of a number."""
    return f"{field}__tick{number}"


def excess_name(field: str) -> str:
    """In the place of the last box, if the boxes cannot count the value: what to add to them."""
    return f"{field}__excess"


def continuation_name(name: str, number: int) -> str:
    """Where the text of the field, cell or item `name` goes on. Parts keep their spaces."""
    return f"{name}__more{number}"


def override_name(derived: str) -> str:
    """The hidden field that holds a derived value that was set by hand."""
    return f"{derived}__set"


def member_name(number: int) -> str:
    """The parent of one character's fields in a party's sheets."""
    return f"c{number}"
