"""Records to members of a party: read, computed, and held against the game's limits."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from generator.common.problems import Place, Problem, Problems, failure
from generator.game.model.game import Member
from generator.game.text.references import Bindings
from generator.game.text.words import Words
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.entries import read_entries
from generator.reading.rosters.cells.headers import Headers
from generator.reading.rosters.cells.records import NAME, SYSTEM, RawCharacter, RosterCell
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.cells.values import Values
from rules.characters import Character
from rules.errors import RuleError


def read_members(records: Iterable[RawCharacter], headers: Headers, words: Words) -> list[Member]:
    """Leaves out blank records, and those with errors, whose blanks would give false breaches."""
    vocabulary, problems = headers.vocabulary, headers.problems
    members = []
    errors = 0
    for count, record in enumerate(records, 1):
        limits.require_few_characters(count, record.place)
        found = Problems()
        entries = read_entries(_without_game(record, headers), vocabulary, found)
        character = Character(vocabulary.game.rules, entries)
        if not character.name and (character.entries or found.errors):
            _report_no_name(record, found)
        elif character.name and not found.errors:
            try:
                _compute(character)
                found.add(_breaches(character, record.place, words))
                members.append(Member(character, record.place, record.gm))
            except RuleError as fault:
                cause = f"The values of {quoted(character.name)} cannot be computed. {fault.cause}"
                found.error(record.place, cause, "Check this character's numbers.")
        problems.add(found)
        errors += len(found.errors)
        if errors > limits.ERRORS:
            cause = f"Reading stopped here, after {errors:,} errors."
            raise failure(record.place, cause, "Mend those, and try again.")
    return members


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


def _without_game(record: RawCharacter, headers: Headers) -> RawCharacter:
    """Raises Failure, which ends the whole file, if it names another game."""
    values = Values(headers.vocabulary, headers.problems)
    for target, cell in record.cells:
        if target == SYSTEM and (system := values.text(cell)):
            headers.require_game(system, cell.place)
    return record._replace(cells=[pair for pair in record.cells if pair[0] != SYSTEM])


def _report_no_name(record: RawCharacter, problems: Problems) -> None:
    """Unless there is one, whose own fault has been reported."""
    blank = RosterCell(None, record.place)
    value, place = next((cell for target, cell in record.cells if target == NAME), blank)
    if not value or all(problem.place != place for problem in problems):
        problems.error(place, "This character has no name.", "Add one.")


def _compute(character: Character) -> None:
    """Work out every value now, so that no document meets one that cannot be."""
    dict(character.derived)
    for field in character.rules.program.rows:
        for row in character.rows(field):
            dict(row)


def _breaches(character: Character, place: Place, words: Words) -> Iterator[Problem]:
    for breach in character.breaches():
        row = None
        if breach.field and breach.row is not None:
            row = character.rows(breach.field)[breach.row]
        bindings = Bindings(character=character, rows=breach.field, row=row)
        wording = words.part("name", "limits", breach.limit, bindings=bindings)
        if not wording:
            where = "" if breach.row is None else f" in row {breach.row + 1} of {breach.field}"
            wording = f'The limit "{breach.limit}" does not hold{where}.'
        yield Problem(place, f"{' '.join(character.name.split())}: {wording}", severity="warning")
