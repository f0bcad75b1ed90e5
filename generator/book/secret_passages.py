"""The GM-only passages that would give themselves away if they turned up in a public file."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby

from generator.book.chapter_files import players_part, players_text, surveyed_files
from generator.book.markup.nodes import Node, text_node, walk
from generator.book.markup.parser import Parser
from generator.common.problems import Place, Problems
from generator.game.model.game import Game, Manuscript
from generator.game.model.labels import label_texts
from generator.game.secrets import Secrets, is_secret, players_game
from generator.game.text.gm_marks import first_mark

_FEWEST_LETTERS, _MOST_WORDS = 10, 10
_WORDS = ("text", "code_inline", "softbreak", "hardbreak", "fence")
_INLINE = ("em", "strong", "s", "u", "sub", "sup", "link", "span")


def letters(text: str) -> str:
    """What is left of a text however it is set: without case, spaces, hyphens or digits."""
    return "".join(_words(text))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", text).casefold())


# Between two saves under `serve`, nearly all of a book's sentences stay the same.
_kept_words = lru_cache(maxsize=32_768)(_words)


def found_in(text: str, passages: Iterable[str]) -> set[str]:
    """Which of `passages` it holds. All are as `letters` gives them."""
    by_start = defaultdict(list)
    for passage in passages:
        by_start[passage[:_FEWEST_LETTERS]].append(passage)
    # With few passages, a search for each is quicker than one walk through the text.
    if len(by_start) < 200:
        return {each for alike in by_start.values() for each in alike if each in text}
    starts = (n for n in range(len(text)) if text[n : n + _FEWEST_LETTERS] in by_start)
    near = ((n, each) for n in starts for each in by_start[text[n : n + _FEWEST_LETTERS]])
    return {each for n, each in near if text.startswith(each, n)}


def secret_passages(
    game: Game, manuscripts: Sequence[Manuscript], secrets: Secrets
) -> dict[str, Place]:
    """By their letters. None is one that the author also wrote for the players."""
    every: list[Node] = []
    public = [text_node(repr(players_game(game, secrets).spec.model_dump(exclude_defaults=True)))]
    for nodes, is_hidden in _sources(game, manuscripts, secrets):
        every += nodes
        public += [] if is_hidden else players_part(nodes)
    known = list(chain.from_iterable(map(_kept_words, _all_texts(public))))
    vocabulary, triples = set(known), set(zip(known, known[1:], known[2:], strict=False))
    passages: dict[str, Place] = {}
    for place, run in _runs(every):
        for sentence in re.split(r"[.!?…\n]", run):
            words = _kept_words(sentence)
            for start in range(0, len(words), _MOST_WORDS):
                if _is_telling(part := words[start : start + _MOST_WORDS], vocabulary, triples):
                    passages.setdefault("".join(part), place)
    also_public = found_in("".join(known), passages)
    return {each: place for each, place in passages.items() if each not in also_public}


def _is_telling(words: list[str], vocabulary: set[str], triples: set[tuple[str, str, str]]) -> bool:
    """Public words can fall into a secret's order by chance, as in a table or around a value."""
    if len(words) < 2 or len("".join(words)) < _FEWEST_LETTERS:
        return False
    own = [each for each in zip(words, words[1:], words[2:], strict=False) if each not in triples]
    return not vocabulary.issuperset(words) or len(own) > 5


def _sources(
    game: Game, manuscripts: Sequence[Manuscript], secrets: Secrets
) -> Iterator[tuple[list[Node], bool]]:
    """All that the author wrote, each piece with whether the whole of it is secret."""
    parser = Parser("“”", Problems())
    yield [text_node(" ".join(game.lineage))], False  # An id stands in for a missing title.
    for edition in game.editions.values():
        yield [text_node(" ".join(edition.interface.values()))], False
        for owner, path, text in label_texts(edition.labels):
            place = edition.places.at(*path)
            nodes = [Node("paragraph", place, [text_node(text, place)])]
            with Problems().collecting():
                nodes = parser.blocks(text, place, one_place=True) if first_mark(text) else nodes
            # The others lend their names to whatever has the same id.
            is_own = owner[0] not in ("constants", "inputs", "outcomes") and path[2:3] != (
                "columns",
            )
            is_lent = owner[0] == "blocks" and path[-1] in ("name", "short")
            yield nodes, is_own and not is_lent and is_secret(owner, secrets)
        for kind, members in edition.entries.items():
            for member in members:
                is_hidden = is_secret(("lookups", kind, member.key), secrets)
                for place, text in member.texts():
                    with Problems().collecting():
                        yield parser.blocks(text, place, one_place=True), is_hidden
                lists = [each for each in member.character.entries.values() if type(each) is list]
                yield [] if is_hidden else [text_node(repr(lists))], False
    for manuscript in manuscripts:
        yield from ((nodes, False) for _, nodes in surveyed_files(manuscript.chapters))
        for member in manuscript.cast:
            texts = [text for text in member.character.entries.values() if isinstance(text, str)]
            is_hidden = ("characters", member.character.name) in secrets
            lines = texts if is_hidden else [repr(member.character.entries)]
            yield [Node("paragraph", member.place, [text_node(t)]) for t in lines], is_hidden
        if parent := manuscript.parent:
            # The page of changes names what a house rule has taken out.
            files = surveyed_files(manuscript.parent_chapters)
            yield [n for _, nodes in files for n in players_text(nodes) if n.level == 1], False
            labels = (each for e in parent.editions.values() for each in label_texts(e.labels))
            names = (text for _, path, text in labels if path[-1] in ("title", "name"))
            yield [text_node(" ".join(names))], False


def _all_texts(nodes: Iterable[Node]) -> Iterator[str]:
    """Emphasis may part a word, so each run is given whole, and then what is computed."""
    nodes = list(nodes)
    yield from (run for _, run in _runs(nodes))
    yield from (node.text for node in walk(nodes) if node.kind not in _WORDS)


def _runs(nodes: Iterable[Node]) -> Iterator[tuple[Place, str]]:
    """Each stretch of written text, up to the end of its block or to something computed."""
    for is_text, run in groupby(_flattened(nodes), lambda node: node.kind in _WORDS):
        if is_text:
            parts = list(run)
            yield parts[0].place, "".join(part.text for part in parts)


def _flattened(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        # A secret amid a sentence is a passage of its own.
        is_break = node.kind not in (*_WORDS, *_INLINE) or "gm" in node.classes
        yield from [node] if is_break or node.kind in _WORDS else []
        yield from _flattened(node.children)
        yield from [Node("end")] if is_break else []
