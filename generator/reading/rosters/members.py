"""Drafts to members of a party or a kind: computed, and held against the game's limits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from generator.common.problems import Place, Problem, Problems
from generator.game.character.limits import limit_messages
from generator.game.model.game import Game, Member
from generator.game.text.words import Words
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.drafts import Draft, is_same_value
from rules.characters import Character
from rules.engine import Rules
from rules.errors import RuleError
from rules.ids import RuleId
from rules.kinds import CHARACTER


def member_of(draft: Draft, rules: Rules, key: str = "") -> Member:
    character = Character(rules, draft.entries)
    key = key or (draft.translates or draft).name
    return Member(character, draft.place, draft.gm, key, draft.picture, draft.places)


def is_sound(member: Member, words: Words) -> bool:
    """Whether its values can be computed. That, and each breach, is told to `words.problems`."""
    character = member.character
    try:
        _compute(character)
        words.problems.add([*_breaches(character, member.place, words), *_gaps(member)])
    except RuleError as fault:
        cause = f"The values of {quoted(character.name)} cannot be computed. {fault.cause}"
        noun = "character" if character.rules.program.kind == CHARACTER else "entry"
        words.problems.error(member.place, cause, f"Check this {noun}'s numbers.")
        return False
    return True


def report_namesakes(members: Iterable[Member], problems: Problems) -> None:
    """Such as a form that was sent twice, or a sheet that is also in party.pdf.

    Names that differ in case or spacing may be meant to, and get only a notice.
    """
    namesakes = defaultdict[str, list[Member]](list)
    for member in members:
        namesakes[" ".join(member.character.name.casefold().split())].append(member)
    for group in (each for each in namesakes.values() if len(each) > 1):
        first, second, *others = group
        cause = f"{quoted(second.character.name)} is also in {first.place}"
        cause += f", and in {len(others):,} more." if others else "."
        is_exact = len({each.character.name for each in group}) < len(group)
        report = problems.warning if is_exact else problems.notice
        report(second.place, cause, "Each is kept; remove or rename all but one.")


def _compute(character: Character) -> None:
    """Work out every value now, so that no document meets one that cannot be."""
    dict(character.derived)
    for field in character.rules.program.rows:
        for row in character.rows(field):
            dict(row)


def _breaches(character: Character, place: Place, words: Words) -> Iterator[Problem]:
    name = " ".join(character.name.split())
    for is_broken, message in limit_messages(words, character):
        yield Problem(place, f"{name}: {message}", severity="warning" if is_broken else "notice")


def _gaps(member: Member) -> Iterator[Problem]:
    """An unlisted thing brings no numbers, and one blank is enough to blank a sum."""
    character = member.character
    program = character.rules.program
    blanks = {
        id_: f.uses for id_, f in program.character.derived.items() if character.value(id_) is None
    }
    for id_, field in program.fields.items():
        for name, column in field.rows.items():
            if not column.source or column.type not in ("number", "decimal"):
                continue
            kind = field.rows[column.source].of or ""
            needs = {RuleId("lookups", kind), program.own_id("fields", id_)}
            lost = [each for each, uses in blanks.items() if needs <= uses]
            for row in character.rows(id_) if lost else ():
                chosen = row[column.source]
                if chosen and row[name] is None and not character.rules.entry(kind, chosen):
                    cause = f"{quoted(str(chosen))} is not among the {kind} and has no {name}, "
                    cause += f"so {character.name} has no {lost[0]}."
                    place = member.places.get(id_, member.place)
                    yield Problem(place, cause, f"Write its {name}, or check its name.", "warning")


def without_taken_values(draft: Draft, game: Game, problems: Problems) -> Draft:
    """A filled sheet repeats what its rows take from their entries, and such copies would drift."""
    entries = dict(draft.entries)
    wordings = [edition.rules or game.rules for edition in game.editions.values()]

    def is_own(row: Mapping[str, Any], name: str, id_: str) -> bool:
        columns = game.rules.program.fields[id_].rows
        source = columns[name].source or ""
        kind, key = source and columns[source].of, row.get(source)
        if not kind or not key or not game.rules.entry(kind, key):
            return True
        taken = [rules.entry_value(kind, key, name) for rules in wordings]
        if not any(is_same_value(row[name], each, columns[name]) for each in taken):
            cause = f"{quoted(key)} has another {name} among the {kind}, so this one is not used."
            fix = "Leave it blank, or give the thing a name of its own."
            problems.warning(draft.places[id_], cause, fix)
        return False

    for id_, field in game.rules.program.fields.items():
        rows: Any = entries.get(id_)
        if rows and any(column.source for column in field.rows.values()):
            entries[id_] = [{n: row[n] for n in row if is_own(row, n, id_)} for row in rows]
    return replace(draft, entries=entries)
