"""The one place that decides what of a game the players may see.

A secret is what is marked `gm: true`, and what only GM-only text or other secrets need.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from generator.book.chapter_files import (
    ParsedFile,
    is_chapter_heading,
    parsed_files,
    players_part,
    players_text,
    surveyed_files,
)
from generator.book.markup.nodes import Node, walk
from generator.book.markup.parser import Parser
from generator.book.needs import Needs, reached
from generator.common.problems import Place, Problems
from generator.game.character.selection import linked_entry
from generator.game.comparison.numbers import moves
from generator.game.model.game import Edition, Game, Manuscript
from generator.game.model.labels import label_texts
from generator.game.secrets import (
    NO_SECRETS,
    GamePart,
    Secrets,
    chosen_rows,
    is_secret,
    players_game,
)
from generator.game.text.gm_marks import first_mark, idle_mark
from generator.game.text.words import Words
from generator.typesetting.press import Press
from rules.errors import InvalidRules

_NOUNS = {"checks": "check", "tables": "table", "characters": "character", "lookups": "lookup"}
# Such labels are printed whatever else is.
_PUBLIC_LABELS = ("title", "subtitle", "credits", "glossary", "fields", "limits")


def find_secrets(game: Game, manuscripts: Sequence[Manuscript], problems: Problems) -> Secrets:
    """`manuscripts` are in any of its languages. With an error in `problems`, there are none."""
    found = Problems()
    view = _View(game, found)
    view.read_rules()
    view.read_labels()
    view.read_entries()
    for manuscript in manuscripts:
        view.read_manuscript(manuscript)
    secrets = view.secrets()
    if not found.errors:
        _require_same_rules(game, secrets, found)
    problems.add(found)
    return NO_SECRETS if found.errors else secrets


def players_press(press: Press, secrets: Secrets) -> Press:
    return press.for_game(players_game(press.game, secrets)) if secrets else press


def players_tables(press: Press, manuscript: Manuscript) -> list[str]:
    """Those that their handbook prints whole."""
    files = parsed_files(manuscript.chapters, press.words.ui("quotes"), press.problems)
    # A table inside a box is left out, since `::: if` may hide it.
    placed = _ungrouped(node for _, nodes in files for node in players_text(nodes))
    lines = [node.text.split() for node in placed if node.kind == "directive"]
    whole = [line[1:2] for line in lines if line[:1] == ["table"] and "=" not in "".join(line)]
    return [id_ for id_ in press.game.spec.tables if [id_] in whole]


def _ungrouped(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        is_group = node.kind == "container" and node.text == "group"
        yield from _ungrouped(node.children) if is_group else [node]


class _View:
    """Gathers what is marked, what the GM's text needs, and what the players' text does."""

    def __init__(self, game: Game, problems: Problems) -> None:
        self._game, self._problems, self._needs = game, problems, Needs(game)
        self._marked: set[GamePart] = set()
        self._for_gm: set[GamePart] = set()
        self._public: list[tuple[Place, set[GamePart]]] = []
        # All that is printed somewhere unless it is a secret.
        self._places: dict[GamePart, Place] = {}

    def read_rules(self) -> None:
        game, spec, needs = self._game, self._game.spec, self._needs
        for group in ("constants", "checks", "tables", "rulings", "suggestions"):
            for name, each in getattr(spec, group).items():
                self._declare((group, name), game.places.at(group, name), getattr(each, "gm", None))
        for name, rows in spec.lookups.items():
            for key in rows:
                flag = {"gm": True, "public": False}.get(spec.gm_rows.get(f"{name}.{key}", ""))
                self._declare(
                    ("lookups", name, str(key)), game.places.at("lookups", name, key), flag
                )
            if all(("lookups", name, str(key)) in self._marked for key in rows):
                self._marked.add(("lookups", name))
        on_sheets = needs.in_data(spec.character, game.rules.program.character_uses)
        self._public.append((game.places.at("character"), on_sheets))
        for key in ("cover", "profile", "sheet"):
            if layout := getattr(game.layout, key):
                self._public.append((game.layout_places.at(key), needs.in_data(layout)))
        for key in ("pages", "cards") if game.layout.handouts else ():
            for id_, each in getattr(game.layout.handouts, key).items():
                needed = needs.in_deck(each) if key == "cards" else needs.in_data(each)
                used = {("blocks", id_), *needed}
                if each.gm:
                    self._for_gm |= used
                else:
                    self._public.append((game.layout_places.at("handouts", key, id_), used))

    def read_labels(self) -> None:
        parser = Parser("“”", Problems())
        for edition in self._game.editions.values():
            for owner, path, text in label_texts(edition.labels):
                place, mark = edition.places.at(*path), first_mark(text)
                if mark and path[-1] not in ("note", "text", "open", "other"):
                    self._problems.add([idle_mark(place, mark, is_in_name=True)])
                used = self._in_short_text(parser, text, place)
                # An outcome's label for one check alone is written like `save.tie`.
                owner = ("checks", owner[1].split(".")[0]) if _is_of_a_check(owner) else owner
                self._needs.of[owner] |= used
                if owner[0] in _PUBLIC_LABELS:
                    self._public.append((place, used))
                elif owner[0] in ("outcomes", "inputs"):
                    self._places.setdefault(owner, place)

    def read_entries(self) -> None:
        parser, of = Parser("“”", Problems()), self._needs.of
        for edition in self._game.editions.values():
            for kind, members in edition.entries.items():
                for member in members:
                    part = ("lookups", kind, member.key)
                    self._declare(part, member.place, member.gm)
                    of[part] |= chosen_rows(member.character)
                    for place, text in member.texts():
                        of[part] |= self._in_short_text(parser, text, place)
                        if "[[" in text and not member.gm:
                            self._refuse_secret_links(parser, text, place, edition)
                if members and all(member.gm for member in members):
                    self._marked.add(("lookups", kind))

    def _refuse_secret_links(
        self, parser: Parser, text: str, place: Place, edition: Edition
    ) -> None:
        words = Words(self._game, edition, Problems())
        with Problems().collecting():
            for node in walk(players_text(parser.blocks(text, place, one_place=True))):
                linked = linked_entry(words, node.text) if node.kind == "term" else None
                if linked and linked.gm:
                    self._refuse(
                        place, ("lookups", linked.character.rules.program.kind, linked.key)
                    )

    def _in_short_text(self, parser: Parser, text: str, place: Place) -> set[GamePart]:
        """What the players' part of a label or of an entry's text needs."""
        nodes: list[Node] = []
        with Problems().collecting():
            if first_mark(text) or "{{" in text or "::" in text:
                nodes = parser.blocks(text, place, one_place=True)
        return {part for _, parts in self._read(nodes) for part in parts}

    def read_manuscript(self, manuscript: Manuscript) -> None:
        files = surveyed_files(manuscript.chapters)
        for _, nodes in files:
            self._public += self._read(nodes)
        self._refuse_chapters_let_out(manuscript, files)
        self._read_lost_chapters(manuscript)
        for member in manuscript.cast:
            part = ("characters", member.character.name)
            self._declare(part, member.place, member.gm)
            self._needs.of[part] |= chosen_rows(member.character)
        # A sample gets a sheet for a player, wherever the book places it.
        samples = (member for member in manuscript.samples if not member.gm)
        self._public += [(each.place, {("characters", each.character.name)}) for each in samples]

    def secrets(self) -> Secrets:
        needs, needed_by = self._needs, defaultdict[GamePart, list[GamePart]](list)
        for part, needed in needs.of.items():
            for each in needed:
                needed_by[each].append(part)
        tainted = reached(self._marked, needed_by)
        for place, parts in self._public:
            for part in sorted(parts & tainted.keys())[:1]:
                self._refuse(place, tainted[part])
        # One secret entry does not make a secret of its whole kind.
        entries = {part for part in tainted if part[2:] and part[1] in self._game.spec.kinds}
        of_entries = (each for part in entries for each in needs.of[part] if each != part[:2])
        for_gm = needs.reach([*self._for_gm, *(tainted.keys() - entries), *of_entries]) | entries
        public = needs.reach(part for _, parts in self._public for part in parts)
        # The explorer offers a check that no text speaks of, so what it needs is public.
        public |= needs.reach(p for p in self._places if p[0] == "checks" and p not in for_gm)
        rules = (p for p in for_gm - public if p[0] in ("checks", "lookups"))
        for_gm |= needs.reach(
            p for p in reached(rules, needed_by) if p[0] in ("tables", "formulas")
        )
        for_gm |= set(self._rulings_about(for_gm - public))
        while rest := {p for p in self._places.keys() - public if not _hides(for_gm, public, p)}:
            public |= needs.reach(rest)
        secrets = frozenset(filter(self._exists, (for_gm - public) | self._marked))
        self._report_guesses(secrets - self._marked, public)
        return secrets

    def _refuse_chapters_let_out(self, manuscript: Manuscript, files: list[ParsedFile]) -> None:
        """A chapter may be secret only by its part, and a part only by its chapters."""
        if not any(".part" in each.text.lower() for each in manuscript.parent_chapters):
            return
        inherited = surveyed_files(manuscript.parent_chapters)
        hidden = {n.place for _, nodes in inherited for n in nodes if "gm" in n.classes}
        for node in (node for _, nodes in files for node in players_text(nodes)):
            if is_chapter_heading(node) and node.place in hidden:
                cause = "The parent game keeps this secret with its part, which has changed here."
                fix = "Omit this file too, or eject it and mark it {.gm} if it is still a secret."
                self._problems.error(node.place, cause, fix)

    def _read_lost_chapters(self, manuscript: Manuscript) -> None:
        """A house rule that omits or replaces a chapter does not let out what it kept secret."""
        if {each.file for each in manuscript.parent_chapters} <= {
            each.file for each in manuscript.chapters
        }:
            return
        every, public = set[GamePart](), set[GamePart]()
        for _, nodes in surveyed_files(manuscript.parent_chapters):
            seen = players_part(nodes)
            every.update(*(parts for _, parts in self._needs.in_text(nodes)))
            public.update(*(parts for _, parts in self._needs.in_text(seen)))
        self._for_gm |= every - self._needs.reach(public)

    def _declare(self, part: GamePart, place: Place, gm: bool | None) -> None:
        self._places.setdefault(part, place)
        if gm:
            self._marked.add(part)
        elif gm is not None:
            self._public.append((place, {part}))

    def _read(self, nodes: list[Node]) -> list[tuple[Place, set[GamePart]]]:
        """What the players' part of a text needs. The rest is noted as the GM's."""
        seen = players_part(nodes)
        for mark in (node for node in walk(seen) if node.kind == "gm_mark"):
            self._problems.add([idle_mark(mark.place, mark.label or mark.text)])
        public = [(node.place, parts) for node, parts in self._needs.in_text(seen)]
        if seen is not nodes:
            self._for_gm.update(*(parts for _, parts in self._needs.in_text(nodes)))
        return public

    def _rulings_about(self, secrets: set[GamePart]) -> Iterator[GamePart]:
        for group in ("rulings", "suggestions"):
            for id_, mark in getattr(self._game.spec, group).items():
                if mark.affects and {tuple(each.split(".")) for each in mark.affects} <= secrets:
                    yield group, id_

    def _exists(self, part: GamePart) -> bool:
        """A word of a formula or of a layout may name nothing."""
        if part[0] in ("formulas", "lookups") and not part[2:]:
            program = self._game.rules.program
            return part[1] in (program.lookups if part[0] == "lookups" else program.spec.formulas)
        editions = self._game.editions.values()
        is_block = part[0] == "blocks" and any(part[1] in each.labels.blocks for each in editions)
        return is_block or part in self._places

    def _refuse(self, place: Place, secret: GamePart) -> None:
        cause = f"The players get this, but it needs {_named(secret)}, which is for the GM only."
        self._problems.error(place, cause, "Make this GM-only too, or remove that `gm: true`.")

    def _report_guesses(self, secrets: Iterable[GamePart], public: set[GamePart]) -> None:
        """Of those that would otherwise be listed for the players."""
        entries = defaultdict[GamePart, list[GamePart]](list)
        for part in sorted(secrets):
            is_listed_row = len(part) == 3 and ("listing", part[1]) in public
            if len(part) == 3 and part[1] in self._game.spec.kinds:
                # The site has a list of each kind that the players know of.
                entries[part[:2]] += [part] if part[:2] in public else []
            elif part[0] == "lookups" and part[1] in self._game.spec.kinds:
                cause = f"Only GM-only text uses the {part[1]}, so the players get none of them."
                fix = "Give the kind `gm: true` if that is right, or else print some for them."
                self._problems.notice(self._game.places.at("kinds", part[1]), cause, fix)
            elif is_listed_row or part[0] in ("checks", "characters"):
                self._report_guess(part)
        for first, *others in filter(None, entries.values()):
            self._report_guess(first, f" The same goes for {len(others):,} more." if others else "")

    def _report_guess(self, part: GamePart, more: str = "") -> None:
        cause = f"Only GM-only text uses {_named(part)}, so the players do not get it.{more}"
        fix = "Give it `gm: true` if that is right, or else `gm: false`."
        self._problems.notice(self._places[part], cause, fix)


def _is_of_a_check(label: GamePart) -> bool:
    return label[0] == "outcomes" and "." in label[1]


def _hides(for_gm: set[GamePart], public: set[GamePart], part: GamePart) -> bool:
    return any(each in for_gm and each not in public for each in (part, part[:2]))


def _named(part: GamePart) -> str:
    return f'the row "{part[2]}" of {part[1]}' if part[2:] else f'the {_NOUNS[part[0]]} "{part[1]}"'


def _require_same_rules(game: Game, secrets: Secrets, problems: Problems) -> None:
    """Leaving a row out must not change a public number, as it would if the row were a card."""
    fix = "Give this `gm: true` too, or give the secret row `gm: false`."
    try:
        players = players_game(game, secrets)
    except InvalidRules as raised:
        for fault in raised.errors:
            cause = f"The players get this, but it needs what is for the GM only. {fault.cause}"
            problems.error(game.places.at(*fault.path), cause, fix)
        return
    if any(part[2:] and not is_secret(part[:2], secrets) for part in secrets):
        moved = moves(game.rules, players.rules)
        for move in [*moved.odds, *moved.others]:
            cause = "The players get this, but its numbers depend on a row that is for the GM only."
            problems.error(game.places.at(move.group, move.id), cause, fix)
