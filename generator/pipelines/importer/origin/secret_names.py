"""The names by which an author calls a folder, a note, a heading or a property secret."""

import re

from generator.book.markup.book import unnumbered
from generator.game.text.gm_marks import GM_ONLY, first_mark, gm_flag, names_secret
from generator.reading.markdown.boxes import SECRET_TITLE

GM_NOTES = (
    r"(?:gm|dm|game ?master|dungeon master)(?:['’]?s)? notes?|notes? for (?:the )?[gd]m"
    r"|заметки (?:для )?(?:мастера|ведущего|гм)"
)
# What parts a title from a remark on it, as in "Plot (GM only)" or "GM only: the plot".
_TITLE_BREAK = r"[()\[\]:—–]| - "
_SHOWN_TO_PLAYERS = re.compile(
    r"(?:players?|pcs?|party)-(?:visible|known|facing)"
    r"|(?:visible|known|shown?|shared?|revealed)-(?:to|by|with)-(?:the-)?(?:players|pcs|party)"
)
_SORTING_KEYS = ("type", "status", "access", "privacy", "category")


def is_secret_name(name: str) -> bool:
    """Of a folder, or of a heading in a site's menu, such as `_private` or `Plots (GM only)`."""
    words = unnumbered(name).strip("_ ")
    is_marked = re.search(rf"(?i)\b{GM_ONLY}\b", re.sub("[-_]", " ", words))
    bracketed = re.findall(r"[(\[]([\w -]+)[)\]]", words)
    names = (each.strip().replace(" ", "-") for each in (words, *bracketed))
    is_titled = is_secret_title(re.sub("[-_]", " ", words), is_private=True)
    return bool(is_marked or is_titled or first_mark(f"# {name}")) or any(map(names_secret, names))


def is_secret_title(title: str, is_private: bool) -> bool:
    """Of a heading or a note. "Secrets" is a rulebook's chapter, unless the text `is_private`."""
    parts = (re.sub(r"^[\W_]+|[\W_]+$", "", part) for part in re.split(_TITLE_BREAK, title))
    worded = list(filter(None, parts))
    if any(re.fullmatch(f"(?i){GM_ONLY}|{GM_NOTES}", part) for part in worded):
        return True
    # "The Game Master (GM)" only explains the letters.
    is_remark = title.rstrip("*_ ").endswith((")", "]")) and "master" not in title.lower()
    last = worded[-1] if len(worded) == 1 or (worded and is_remark) else ""
    return is_private and bool(re.fullmatch(SECRET_TITLE, last))


def is_secret_key(key: str) -> bool:
    """Such as `secret`, `gmNotes` or `hidden motive`."""
    name = _hyphenated(key)
    return any(map(names_secret, [*name.split("-"), name]))


def hiding_flag(key: str, value: object) -> bool | None:
    """Whether a property hides its whole note or stat block. None if it is no such switch."""
    name, flag = _hyphenated(key).removeprefix("is-"), gm_flag(value)
    if name in _SORTING_KEYS:
        is_secret = re.fullmatch(rf"(?i)secret|private|[gd]m|{GM_ONLY}|секрет(?:но)?", str(value))
        return True if is_secret else None
    if flag is not None and _SHOWN_TO_PLAYERS.fullmatch(name):
        return not flag
    return flag if names_secret(re.sub(r"-from-.*|-(?:note|page|npc)$", "", name)) else None


def _hyphenated(key: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", key))).lower()
