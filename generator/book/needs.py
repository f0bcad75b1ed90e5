"""What each part of a game, and each piece of its text, needs of the other parts."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from pydantic import BaseModel

from generator.book.entry_options import entries_options, entry_options, split_kind
from generator.book.fight_needs import in_encounter_line, in_encounters, in_figures, marked_fighters
from generator.book.markup.nodes import Node, walk
from generator.common.problems import Problems
from generator.game.character.decks import deck_entries, deck_kind
from generator.game.character.selection import matching
from generator.game.model.game import Game
from generator.game.model.labels import FightLabels
from generator.game.model.layout import Deck
from generator.game.secrets import GamePart
from generator.game.text.references import REFERENCE, sign_of
from generator.game.text.words import Words
from rules.context import Context
from rules.errors import InvalidRules, RuleError
from rules.ids import FIGHT, RuleId
from rules.kinds import KindLookup

# Not a row's key or a column after a dot, an id in quotes, or the name of an argument.
_NAME = re.compile(r"""(?<![\w.'"])([^\W\d]\w*+)(?!\s*=[^=])\s*(\(|\[\s*[^\s'"]|)""")
_ENTRY = re.compile(r"""(\w++)\s*(?:\.\s*(\w+)|\[\s*(?:'([^']*)'|"([^"]*)"))""")
_KEY = re.compile(r"""(\w++)\s*\.\s*(\w+)|['"](\w+)['"]""")


class Needs:
    """A lookup's "listing" stands for all of its ordinary rows: not marked, and not added later."""

    def __init__(self, game: Game) -> None:
        self._game, self._program = game, game.rules.program
        self.of: defaultdict[GamePart, set[GamePart]] = defaultdict(set)
        program, spec = self._program, game.spec
        formulas = ((name, program.callable(name, Context())) for name in spec.formulas)
        self._uses: dict[GamePart, frozenset[RuleId]] = {
            **{("formulas", name): found[1].uses for name, found in formulas if found},
            **{("checks", name): check.uses for name, check in program.checks.items()},
            **{("tables", name): table.uses for name, table in program.tables.items()},
        }
        for part, uses in self._uses.items():
            group, name = part
            data = program.check_spec(name) if group == "checks" else getattr(spec, group)[name]
            self.of[part] |= self.in_data(data, uses)
        for group in ("tables", "charts"):
            for id_, view in getattr(game.layout, group).items():
                table = ("tables", view.table or id_)
                self.of[group, id_] |= {table, *self._rows_among(repr(view.show), table)}
        for group in ("rulings", "suggestions"):
            for id_, mark in getattr(spec, group).items():
                self.of[group, id_] |= {("constants", mark.switch)} if mark.switch else set()
        self._add_lookups()
        self._add_kinds()
        self._marked_fighters: set[GamePart] = set()
        self._add_fight()

    def reach(self, parts: Iterable[GamePart]) -> set[GamePart]:
        """`parts`, and all that they need at any remove."""
        return set(reached(parts, self.of))

    def in_text(self, nodes: Iterable[Node]) -> Iterator[tuple[Node, set[GamePart]]]:
        for node in walk(nodes):
            if node.kind == "reference":
                yield node, self._in_reference(node.text) - self._excused(node)
            elif node.kind in ("directive", "container", "term"):
                inline = map(self._in_reference, REFERENCE.findall(node.text))
                yield node, self._in_command(*node.command).union(*inline) - self._excused(node)

    def _excused(self, node: Node) -> set[GamePart]:
        """A house rule may make a secret of a foe of its parent's odds or encounters, which go."""
        if not (self._marked_fighters and self._game.files.folders[1:]):
            return set()
        is_own = not self._game.files.is_a_parents(node.place)
        if is_own or (node.kind != "reference" and node.command[0] != "encounter"):
            return set()
        if node.kind == "reference":
            return in_figures(self._game, node.text) & self._marked_fighters
        return self._in_command(*node.command) & self._marked_fighters

    def in_data(self, data: BaseModel, uses: Iterable[RuleId] = ()) -> set[GamePart]:
        """Of a piece of system.yaml or layout.yaml. `uses` are those of its compiled formulas."""
        found: set[GamePart] = set(uses)
        dump = data.model_dump(exclude_defaults=True, exclude={"like"})
        leaves = list(_leaves("", dump))
        for key, text in leaves:
            if kind := {"table": "tables", "chart": "charts", "outcomes": "checks"}.get(key):
                found.add((kind, text))
            found |= {("blocks", text), *self._in_formula(text)}
        found |= {("listing", part[1]) for part in found if part[0] == "lookups" and not part[2:]}
        chosen = " ".join(text for key, text in leaves if key in ("values", "default"))
        return found | self._labels_among(repr(dump)) | self._rows_among(chosen, *found)

    def in_deck(self, deck: Deck) -> set[GamePart]:
        """Of a kind it needs only the entries that it picks, so that the rest can be for the GM."""
        if not deck.copies:
            return set()
        if not (kind := deck_kind(self._game, deck)):
            return self.in_data(Deck(each=deck.each, where=deck.where, blocks=deck.blocks))
        found = self.in_data(Deck(where=deck.where, blocks=deck.blocks)) | {("lookups", kind)}
        is_named = any(span.values for span in deck.each.values())
        # A deck that only gives its kind another look must not reveal what only the GM prints.
        if not (deck.gm or deck.where or is_named):
            return found
        try:
            editions = (Words(self._game, e, Problems()) for e in self._game.editions.values())
            picked = [member for words in editions for member in deck_entries(words, deck, kind)]
        except (RuleError, InvalidRules):
            return found
        # A secret entry is left out of a public deck, but it is a fault to ask for one by name.
        return found | {("lookups", kind, m.key) for m in picked if is_named or not m.gm}

    def _add_lookups(self) -> None:
        """A constant or a cell that holds a row's key may well be used to look that row up."""
        marks, namesakes = self._game.spec.gm_rows, defaultdict[str, set[GamePart]](set)
        lookups = self._game.spec.lookups
        for name, rows in lookups.items():
            self.of["listing", name].add(("lookups", name))
            for key in rows:
                row, mark = ("lookups", name, str(key)), marks.get(f"{name}.{key}")
                self.of["listing", name] |= set() if mark else {row}
                namesakes[str(key)] |= {row} if isinstance(key, str) and mark != "gm" else set()
        values: dict[GamePart, object] = {
            ("lookups", name, str(key)): row
            for name, rows in lookups.items()
            for key, row in rows.items()
        }
        values |= {("constants", name): v for name, v in self._game.rules.constants.items()}
        for part, value in values.items():
            for _, text in _leaves("", value):
                self.of[part] |= {("outcomes", text), *namesakes.get(text, ())}

    def _add_kinds(self) -> None:
        for kind, members in next(iter(self._game.editions.values())).entries.items():
            whole, owner = ("lookups", kind), self._program.of_kind(kind)
            needed = self.in_data(owner.kind_spec, owner.character_uses)
            # An entry needs the entries that it chooses, and not all that it could have chosen.
            self.of[whole] |= needed - {("listing", each) for each in self._game.spec.kinds}
            # A check that runs over a kind must not reveal an entry that only the GM prints.
            self.of["listing", kind].add(whole)
            for member in members:
                self.of[*whole, member.key].add(whole)

    def _add_fight(self) -> None:
        if plan := self._program.fight_plan():
            labels = {("fight", part) for part in FightLabels.model_fields}
            listings = {("listing", name) for group, name in plan.uses if group == "lookups"}
            self.of[FIGHT] |= {*plan.uses, *listings, *labels}
            for row, needed in in_encounters(self._game).items():
                self.of[row] |= needed
            self._marked_fighters = marked_fighters(self._game)
            self.of["listing", plan.spec.encounters or ""] -= self._marked_fighters

    def _in_entries(self, argument: str) -> set[GamePart]:
        """Only those that its formula picks, so that the rest can be for the GM."""
        kind = split_kind(argument)[0]
        if kind not in self._game.spec.kinds:
            return {("listing", argument)}
        found: set[GamePart] = {("lookups", kind)}
        try:
            where = entries_options(argument).where
            found |= self._in_formula(where)
            # Its texts are in one of the languages, and it is not known here in which.
            editions = self._game.editions.values()
            picked = [matching(Words(self._game, e, Problems()), kind, where) for e in editions]
        except RuleError:
            picked = [list(each.entries.get(kind, ())) for each in self._game.editions.values()]
        keys = [{member.key for member in own if not member.gm} for own in picked]
        return found | {("lookups", kind, key) for key in set.union(*keys)}

    def _entry(self, kind: str, name: str) -> set[GamePart]:
        lookup = self._program.lookups.get(kind)
        key = lookup.find(name) if isinstance(lookup, KindLookup) else None
        return {("lookups", kind, key)} if key else set()

    def _in_command(self, name: str, argument: str) -> set[GamePart]:
        first, _, rest = argument.partition(" ")
        match name.lower():
            case "table" | "chart":
                return {(f"{name}s", first), *self._rows_among(rest, (f"{name}s", first))}
            case "let" | "if" | "option":
                return self._in_formula(first if name == "option" else argument)
            case "entries":
                return self._in_entries(argument)
            case "encounter":
                return in_encounter_line(self._game, argument)
            case "foes":
                return self._in_entries("foes") if "foes" in self._game.spec.kinds else set()
            case "character" | "use" | "entry":
                with suppress(RuleError):
                    return self._entry(*entry_options(argument)[:2]) or {("characters", argument)}
                return {("characters", argument)}
            case "ruling" | "suggestion":
                return {(f"{name}s", first)}
        return set()

    def _in_reference(self, inside: str) -> set[GamePart]:
        kind, argument = sign_of(inside) or ("", inside.partition(";")[0])
        if kind in ("ruling", "suggested"):
            return {("rulings" if kind == "ruling" else "suggestions", argument)}
        return self._in_formula(argument)

    def _in_formula(self, text: str) -> set[GamePart]:
        """Going by its words, since the names that it sees are known only where it is printed."""
        spec, found = self._game.spec, set[GamePart]()
        for name, follower in _NAME.findall(text):
            groups = ["constants", "formulas", "lookups", *(["checks"] if follower == "(" else [])]
            found |= {(group, name) for group in groups if name in getattr(spec, group)}
            if name in spec.kinds:
                found.add(("lookups", name))
            if name in self._program.lookups and follower:
                found.add(("listing", name))
        for kind, *spellings in _ENTRY.findall(text) if spec.kinds else ():
            found |= self._entry(kind, "".join(spellings))
        keys = _KEY.findall(text)
        found |= {("lookups", name, key) for name, key, _ in keys if name in spec.lookups}
        quoted = " ".join(key for _, _, key in keys)
        found |= self._rows_among(quoted, *found) | self._labels_among(quoted)
        return found | in_figures(self._game, text)

    def _rows_among(self, text: str, *users: GamePart) -> set[GamePart]:
        """The rows that `text` names, of the lookups that `users` draw on."""
        if not (words := set(re.findall(r"[^\W\d]\w*", text))):
            return set()
        near = {each for part in users for each in (part, *self.of.get(part, ()))}
        near |= {use for part in near for use in self._uses.get(part, ())}
        names = {part[1] for part in near if part[0] in ("lookups", "listing")}
        rows = self._game.spec.lookups
        found = {("lookups", name, w) for name in names for w in words if w in rows.get(name, ())}
        return set[GamePart](found).union(*(self._entry(n, w) for n in names for w in words))

    def _labels_among(self, text: str) -> set[GamePart]:
        words = re.findall(r"\w+", text)
        return {(group, word) for group in ("outcomes", "inputs") for word in words}


def reached(
    parts: Iterable[GamePart], steps: Mapping[GamePart, Iterable[GamePart]]
) -> dict[GamePart, GamePart]:
    """All that `steps` lead to from `parts`, each with the one of `parts` that it came from."""
    found = {part: part for part in sorted(parts)}
    waiting = list(found)
    while waiting:
        part = waiting.pop()
        for following in steps.get(part, ()):
            if following not in found:
                found[following] = found[part]
                waiting.append(following)
    return found


def _leaves(key: str, data: object) -> Iterator[tuple[str, str]]:
    """Each text in nested data, with the nearest key above it."""
    if isinstance(data, str):
        yield key, data
    elif isinstance(data, Mapping):
        yield from (leaf for name, each in data.items() for leaf in _leaves(str(name), each))
    elif isinstance(data, list):
        yield from (leaf for each in data for leaf in _leaves(key, each))
