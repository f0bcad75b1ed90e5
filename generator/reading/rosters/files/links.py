"""The builder's links to records. templates/site/tools/builder/link.js writes and reads them too.

A link ends in `#character=DATA.end`, where DATA is a JSON roster, packed by zlib and written in
the base64 of addresses. The address before it is never looked at, and nothing is fetched.
"""

import base64
import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from urllib.parse import unquote

from generator.common.files import Reader, SourceFile
from generator.common.limits import LINK_BYTES, LINK_LENGTH, MEGABYTE
from generator.common.problems import Failure, Place, failure
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import RawCharacter, RosterCell
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.files.documents import document_records, json_tree

_SIGN_OF_A_LINK = re.compile(r"(?:#|%23)character(?:=|%3D)|\A<?(?:https?|file):.*builder\.html")
# The first choice is a link to the builder that has lost its character.
_LINK = re.compile(r"builder\.html(?!(?:\?[^#]{0,500})?#character=)|#character=([\w-]*+)(\.end)?")
# What mail and chat put into a long line: spaces, marks of quotation, escapes and unseen breaks.
_NOISE = re.compile(r"[\s>\\\u00ad\u200b-\u200f\u2060]+")
_ASK_AGAIN = "Copy all of it, as far as `.end`, or ask the player for a saved file."


def roster_source(reader: Reader, given: Path) -> SourceFile:
    """The file that a user has named; or a link that stands in its place, as a file of one link."""
    text = str(given)
    try:
        return reader.read(given)
    except Failure:
        if not has_links(text):
            raise
    # Several links may be given, and it is their ends that differ.
    ending = re.sub(r"\W", "", text.rpartition(".end")[0] or text, flags=re.ASCII)[-6:]
    return SourceFile(Path(f"link …{ending}"), " ".join(text.split()).encode(errors="replace"))


def has_links(text: str) -> bool:
    return bool(_SIGN_OF_A_LINK.search(_NOISE.sub("", text)))


def link_records(text: str, file: str, headers: Headers) -> Iterator[RawCharacter]:
    """A faulty link is reported, and the others are still read."""
    room = limits.UNPACKED_LINKS_BYTES
    for place, link in _links(text, file, headers):
        try:
            roster = _unpacked(link, place)
            room -= len(roster)
            tree = json_tree(roster, file, within=place)
            _require_game(tree, headers)
            yield from document_records(tree, headers)
        except Failure as unread:
            headers.problems.add(unread.problems)
        if room < 0:
            size = limits.UNPACKED_LINKS_BYTES // MEGABYTE
            raise limits.too_large(place, f"{size} MB in its links when they are unpacked")


def _links(text: str, file: str, headers: Headers) -> Iterator[tuple[Place, re.Match[str]]]:
    """Each link once, however it is wrapped, with the line where its character starts."""
    lines = [_NOISE.sub("", unquote(line)) for line in text.split("\n")]
    ends, seen, used = list(accumulate(map(len, lines))), set[str](), set[int]()
    for count, link in enumerate(_LINK.finditer("".join(lines)), 1):
        first, last = (bisect_right(ends, at) for at in (link.start(), link.end() - 1))
        place = Place(file, first + 1 if lines[1:] else None)
        if count > limits.LINKS:
            raise limits.too_large(place, f"{limits.LINKS:,} links")
        used.update(range(first, last + 1))
        if link[0] not in seen:
            seen.add(link[0])
            yield place, link
    if others := [number for number, line in enumerate(lines) if line and number not in used]:
        cause = "This is read as a list of links, and the text between them is skipped."
        headers.problems.notice(Place(file, others[0] + 1), cause)


def _unpacked(link: re.Match[str], place: Place) -> str:
    data, end = link.groups()
    if data is None:
        raise failure(place, "This link holds no character: all after its # is gone.", _ASK_AGAIN)
    if len(data) > LINK_LENGTH:
        raise _too_large(place)
    if not end:
        raise failure(place, "This link is cut short.", _ASK_AGAIN)
    unpacker = zlib.decompressobj()
    try:
        packed = base64.urlsafe_b64decode(f"{data}==")
        roster = unpacker.decompress(packed, LINK_BYTES + 1)
        if len(roster) > LINK_BYTES:
            raise _too_large(place)
        if unpacker.eof:
            return roster.decode()
    except (ValueError, zlib.error):
        pass
    raise failure(place, "This link is damaged: some of it is lost or changed.", _ASK_AGAIN)


def _too_large(place: Place) -> Failure:
    return failure(place, "This link is too large.", "Ask the player for a saved file.")


def _require_game(tree: RosterCell, headers: Headers) -> None:
    """The usual advice, to write the game's id in the file, is of no use for a link."""
    system = tree.value.get("system") if isinstance(tree.value, dict) else None
    if system and isinstance(system.value, str) and not headers.is_this_game(system.value):
        id_ = headers.vocabulary.game.id
        cause = f'This link is for the game {quoted(system.value)}, not "{id_}".'
        fix = "Name that game in the command, or ask for a link from this game's builder."
        raise failure(tree.place, cause, fix)
