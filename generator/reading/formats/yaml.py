"""YAML to plain data that remembers its lines. No tag is honoured, so nothing is constructed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import YAMLError

from generator.common import limits
from generator.common.files import SourceFile
from generator.common.problems import Failure, Place, Places, Problem, Problems, failure
from generator.reading.formats.decoder import decode
from generator.reading.formats.encoding_notice import encoding_notices
from rules.errors import DataPath

_BOOLEANS = {"true": True, "false": False}
_NO_BREAK_GAP = re.compile(r"^( *(?:- )?[\w.]+:| *-)[\u00a0\u2007\u202f]", re.MULTILINE)
_COLON = re.compile(r"\s*:")
_NUMBER_SIGN = re.compile(r" #\d")
_GLUED_ENTRY = re.compile(r"([\w.-]{1,64}) ?(?::(?!//)|=|：) ?(\S.*)")
_GLUED_IN_TEXT = re.compile(r"(?<!\S)(?!data:|mailto:)([a-zа-яё_]\w{0,63})[:：]([^\s/:]\S*)")
# An alias of a long text costs as much as several values.
_CHARACTERS_PER_VALUE = 100
_LIST_ITEMS = 100_000


@dataclass(frozen=True)
class YamlData:
    """`unfilled` are the paths with nothing after their colon, as against a written `null`.

    `cut_short` are the lines where a comment looks like the end of a text, as in `Agent #7`.
    `slips` are warnings of what is valid YAML, but hardly what a game's writer meant, and the
    notice of an encoding that was guessed.
    """

    data: Any
    places: Places
    unfilled: frozenset[DataPath] = frozenset()
    cut_short: frozenset[int] = frozenset()
    slips: tuple[Problem, ...] = ()


def read_yaml(source: SourceFile, *, typed: bool = True) -> YamlData:
    """Unless `typed`, every value but null stays the text that was written."""
    require_yaml_size(source)
    document = parse_yaml(decode(source), source.name, typed=typed)
    return replace(document, slips=(*encoding_notices(source), *document.slips))


def require_yaml_size(source: SourceFile) -> None:
    if len(source.data) > limits.YAML_BYTES:
        size = limits.YAML_BYTES // limits.MEGABYTE
        raise failure(Place(source.name), f"This file is larger than {size} MB.", "Split it.")


def parse_yaml(text: str, file: str, *, typed: bool = True) -> YamlData:
    if odd := re.search(r"^ *+[\u00a0\u2007\u202f][^\S\n]*+[^\s#]+:(?: |$)", text, re.MULTILINE):
        raise failure(
            Place(file, text.count("\n", 0, odd.start()) + 1),
            "This line is indented with no-break spaces.",
            "Type ordinary spaces in their place.",
        )
    # Text that was copied from a web page has no-break spaces after its keys.
    text = _NO_BREAK_GAP.sub(r"\1 ", text)
    try:
        return _Builder(text, file, typed).build(YAML(typ="safe").parse(text))
    except (YAMLError, UnicodeError):
        pass  # The fast parser knows only YAML 1.1, so the slow one has the last word.
    try:
        return _Builder(text, file, typed).build(YAML(typ="safe", pure=True).parse(text))
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise _syntax_failure(error, text, file) from None


def lost_words(document: YamlData) -> tuple[Problem, ...]:
    """The warnings of a file of words, in which `#7` is seldom meant as a comment."""
    cause = "The text from # onwards is read as a comment."
    fix = "Put the whole text in quotes to keep it."
    places = (Place(document.places.at().file, line) for line in sorted(document.cut_short))
    return tuple(Problem(place, cause, fix, "warning") for place in places)


def _syntax_failure(error: Exception, text: str, file: str) -> Failure:
    problem = str(getattr(error, "problem", None) or getattr(error, "reason", "bad syntax"))
    context = str(getattr(error, "context", None) or "")
    unclosed = any(word in context for word in ("flow", "quoted", "simple key"))
    mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
    index = mark.line if mark else text.count("\n", 0, getattr(error, "position", 0))
    line = [*text.split("\n")[index : index + 1], ""][0]
    above = ["", *text.split("\n")[:index]][-1]
    if "mapping values" in problem and (glued := _GLUED_IN_TEXT.match(above.strip())):
        # The first key of a block runs on into the next line, and only there does YAML stop.
        return failure(Place(file, index), "This is not valid YAML.", _spaced(glued))
    if "\t" in line:
        fix = "Use spaces, not tabs."
    elif line.startswith("```"):
        fix = "Remove the lines of backticks around it."
    elif "\\" in line and "double-quoted" in context and "stream" not in problem:
        fix = "Write / in a path; other text with a \\ needs 'single quotes'."
    elif "mapping values" in problem or re.search(r":\s+[{*%@`]", line):
        fix = "Put the text in quotes if it holds a colon or starts with a sign; check the indent."
    elif "simple key" in context:
        fix = "Write `key: value`, with a space after the colon."
    elif unclosed:
        fix = "Close the bracket or quotation mark that opens here."
    else:
        fix = "Line it up with its neighbours, and put unusual text in quotes."
    return failure(Place(file, index + 1), f"This is not valid YAML: {problem}.", fix)


class _Builder:
    def __init__(self, text: str, file: str, typed: bool) -> None:
        self._text, self._file, self._typed = text, file, typed
        self._cut_short: set[int] = set()
        self._slips = Problems()
        self._places: dict[DataPath, Place] = {(): Place(file, 1)}
        self._unfilled: set[DataPath] = set()
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._values = self._aliased = 0

    def build(self, stream: Iterator[Any]) -> YamlData:
        data = None
        for event in stream:
            if isinstance(event, events.DocumentStartEvent):
                first = next(stream)
                content = self._value(first, stream, ())
                if data is not None and content is not None:
                    raise self._fault(first, "A second document starts here.", "Remove the ---.")
                data = content if data is None else data
        unfilled, cut_short = frozenset(self._unfilled), frozenset(self._cut_short)
        return YamlData(data, Places(self._places), unfilled, cut_short, tuple(self._slips))

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)

    def _fault(self, event: Any, cause: str, fix: str) -> Failure:
        return failure(self._place(event), cause, fix)

    def _value(self, event: Any, stream: Iterator[Any], path: DataPath) -> Any:
        before = self._values
        self._values += 1
        if len(path) > limits.YAML_DEPTH:
            raise self._fault(event, "This is nested too deeply.", "Flatten it.")
        if self._values > limits.YAML_VALUES:
            cause = f"This file holds more than {limits.YAML_VALUES:,} values."
            raise self._fault(event, cause, "Split it.")
        if isinstance(event, events.AliasEvent):
            return self._alias(event, path)
        if event.tag and not str(event.tag).endswith(":str"):
            raise self._fault(event, "A YAML tag (!…) is not allowed.", "Put the text in quotes.")
        value: Any
        if isinstance(event, events.ScalarEvent):
            value = self._scalar(event, path)
            self._values += len(event.value) // _CHARACTERS_PER_VALUE
        elif isinstance(event, events.SequenceStartEvent):
            value = []
            while not isinstance(item := next(stream), events.SequenceEndEvent):
                if len(value) == _LIST_ITEMS:
                    cause = f"This list has more than {_LIST_ITEMS:,} items."
                    raise self._fault(item, cause, "Split it.")
                self._places[*path, len(value)] = self._place(item)
                value.append(self._value(item, stream, (*path, len(value))))
        else:
            value = self._mapping(stream, path)
        if event.anchor:
            self._anchors[event.anchor] = value, self._values - before
        return value

    def _alias(self, event: Any, path: DataPath) -> Any:
        if event.anchor not in self._anchors:
            cause = f"*{event.anchor} names nothing that was defined above."
            raise self._fault(event, cause, "Put text that starts with * in quotes.")
        value, size = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        if self._aliased > limits.YAML_ALIASED_VALUES:
            cause = f"Aliases here repeat more than {limits.YAML_ALIASED_VALUES:,} values."
            raise self._fault(event, cause, "Use fewer aliases.")
        if len(path) + _depth(value) > limits.YAML_DEPTH:
            raise self._fault(event, "This is nested too deeply.", "Flatten it.")
        return value

    def _mapping(self, stream: Iterator[Any], path: DataPath) -> dict[Any, Any]:
        own: dict[Any, Any] = {}
        without_colon = []
        while not isinstance(event := next(stream), events.MappingEndEvent):
            if not isinstance(event, events.ScalarEvent):
                cause = "A list or a mapping stands where a key should."
                raise self._fault(event, cause, "Put text that starts with {{ or [ in quotes.")
            is_number = self._typed and not event.style and _whole(event.value) is not None
            key = _whole(event.value) if is_number else event.value
            if key in own:
                first = self._places[*path, str(key)].line
                raise self._fault(event, f'"{key}" is already set on line {first}.', "Keep one.")
            self._places[*path, str(key)] = self._place(event)
            self._values += len(event.value) // _CHARACTERS_PER_VALUE
            own[key] = self._value(next(stream), stream, (*path, str(key)))
            if own[key] is None and not _COLON.match(self._text, event.end_mark.index):
                without_colon.append(event)
        # A lookup of keys alone may be written {a, b, c}.
        is_set = len(without_colon) == len(own) and len(path) <= 2
        for event in without_colon:
            self._doubt_lone_key(event, is_set)
        shared = own.pop("<<", [])
        for base in shared if isinstance(shared, list) else [shared]:
            if not isinstance(base, dict):
                raise failure(self._places[*path, "<<"], "<< needs a mapping.", "Write <<: *name.")
            own = base | own
        return own

    def _doubt_lone_key(self, event: Any, is_set: bool) -> None:
        """Within braces, YAML takes `bonus:2`, or what follows a comma, for a key with no value."""
        cause = f'"{event.value[:60]}" is read as a key with no value.'
        if glued := _GLUED_ENTRY.fullmatch(event.value):
            raise self._fault(event, cause, _spaced(glued))
        if not is_set:
            fix = "Write `key: value`, and put text that holds a comma in quotes."
            self._slips.warning(self._place(event), cause, fix)

    def _scalar(self, event: Any, path: DataPath) -> Any:
        text: str = event.value
        if not text.isascii() and re.search("[\ud800-\udfff]", text):
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if event.style or event.tag:
            return text
        if _NUMBER_SIGN.match(self._text, event.end_mark.index):
            self._cut_short.add(event.end_mark.line + 1)
        if "{{" not in text and (glued := _GLUED_IN_TEXT.search(text)):
            cause = f'"{glued[0][:60]}" is read as text, and not as a key with its value.'
            self._slips.warning(self._place(event), cause, _spaced(glued))
        if not text:
            self._unfilled.add(path)
        if text in ("", "~", "null"):
            return None
        if not self._typed:
            return text
        if re.fullmatch(r"[+-]?\d{1,15}\.\d{1,15}", text):
            return int(float(text)) if float(text).is_integer() else float(text)
        whole = _whole(text)
        return _BOOLEANS.get(text.lower(), text) if whole is None else whole


def _spaced(glued: re.Match[str]) -> str:
    entry = f"{glued[1]}: {glued[2][:40]}"
    return f"Write `{entry}`, with a space after the colon; or put the whole text in quotes."


def _depth(value: Any) -> int:
    if not isinstance(value, list | dict):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)


def _whole(text: str) -> int | None:
    found = re.fullmatch(r"([+\-−–]?)([0-9]{1,30})", text)
    if not found:
        return None
    return int(found[2]) if found[1] in ("", "+") else -int(found[2])
