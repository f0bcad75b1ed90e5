"""An entry as its source has it, before the types of its kind's fields are known."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from generator.game.text.gm_marks import first_mark, gm_span
from generator.pipelines.importer.origin.pages import Page
from generator.pipelines.importer.origin.secret_names import is_secret_key

PICTURE_KEYS = ("image", "img", "picture", "portrait", "token", "cover", "banner", "картинка")
_LONGEST_PLAIN_TEXT = 200
_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]]+)\]\]|\[([^\[\]]+)\]\([^()]*\)")
_MARKUP = re.compile(r"[*_`<\[{\n]|%%|==|&\w+;")


@dataclass(frozen=True)
class FieldText:
    """`words` has a list's items, or one text. It is empty if only `markdown` can say it."""

    words: tuple[str, ...]
    markdown: Callable[[], str]
    is_list: bool = False


@dataclass(eq=False)
class EntryRecord:
    """`values` are by their keys in the source. `text` is Markdown that has been converted."""

    name: str
    page: Page
    values: dict[str, FieldText] = field(default_factory=dict)
    text: str = ""
    picture: str = ""
    is_secret: bool = False


def field_text(value: object, converted: Callable[[str], str]) -> FieldText | None:
    """None for a blank. `converted` makes a chapter's Markdown of the source's."""
    items = list(written_items(value))
    if not items:
        return None
    words = tuple(_LINK.sub(_shown, item) for item in items)
    is_plain = not any(
        _MARKUP.search(each) or first_mark(each) or len(each) > _LONGEST_PLAIN_TEXT
        for each in words
    )
    joint = (
        "\n\n" if any(len(each) > _LONGEST_PLAIN_TEXT or "\n" in each for each in items) else ", "
    )
    is_list = isinstance(value, list) and all(isinstance(each, str) for each in value)
    if not is_list:
        words = (", ".join(words),)
    return FieldText(words if is_plain else (), lambda: converted(joint.join(items)), is_list)


def written_items(value: object) -> Iterator[str]:
    """Its texts. A mapping's are each given with their key."""
    if isinstance(value, list):
        for each in value:
            yield from written_items(each)
    elif isinstance(value, dict) and value.keys() <= {"name", "desc"}:
        yield from filter(None, [" ".join(written_items(list(value.values())))])
    elif isinstance(value, dict):
        for key, inner in value.items():
            if text := ", ".join(written_items(inner)):
                pair = f"{label_of(key)} {text}"
                yield gm_span(" ".join(pair.split())) if is_secret_key(key) else pair
    elif isinstance(value, str) and value.strip():
        yield value.strip()


def label_of(key: str) -> str:
    spaced = re.sub(r"(?<=[a-z])[A-Z](?=[a-z])", lambda found: f" {found[0].lower()}", key)
    words = " ".join(re.findall(r"[^\W_]+", spaced))
    words = re.sub(r"(?i)\b[gd]m\b", lambda found: found[0].upper(), words)
    return words.upper() if re.fullmatch("[a-z]{2}", words) else words[:1].upper() + words[1:]


def picture_address(value: object) -> str:
    """From `wolf.png`, `[[wolf.png]]` or `![](wolf.png)`."""
    text = next(written_items(value), "")
    found = re.fullmatch(r"!?\[\[([^\[\]|]+).*\]\]|!?\[.*\]\(<?([^()<>]+)>?\)", text)
    return (found[1] or found[2]) if found else text


def _shown(link: re.Match[str]) -> str:
    return link[2] or re.split("[/#]", link[1])[-1]
