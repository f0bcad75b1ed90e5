"""Records to members of a party: read, computed, and held against the game's limits."""

from collections.abc import Iterable, Iterator

from generator.common.problems import Place, Problem, Problems, failure
from generator.game.model.game import Member
from generator.game.text.references import Bindings
from generator.game.text.words import Words
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.entries import Entries
from generator.reading.rosters.cells.records import (
    FieldTarget,
    RawCharacter,
    quoted,
    require_few_characters,
)
from generator.reading.rosters.cells.vocabulary import Vocabulary
from rules.characters import Character
from rules.errors import RuleError


def read_members(
    records: Iterable[RawCharacter], vocabulary: Vocabulary, words: Words, problems: Problems
) -> list[Member]:
    """Leaves out blank records, and those with errors, whose blanks would give false breaches."""
    members = []
    errors = 0
    for count, record in enumerate(records, 1):
        require_few_characters(count, record.place)
        found = Problems()
        character = Character(vocabulary.game.rules, Entries(vocabulary, found).read(record))
        own = list(found)
        is_sound = all(problem.severity == "warning" for problem in own)
        if not character.name and (character.entries or not is_sound):
            own += _nameless(record, own)
        elif character.name and is_sound:
            try:
                _compute(character)
                own += _breaches(character, record.place, words)
                members.append(Member(character, record.place))
            except RuleError as fault:
                cause = f"The values of {quoted(character.name)} cannot be computed. {fault.cause}"
                own.append(Problem(record.place, cause, "Check this character's numbers."))
        problems.add(own)
        errors += sum(problem.severity == "error" for problem in own)
        if errors > limits.ERRORS:
            cause = f"Reading stopped here, after {errors:,} errors."
            raise failure(record.place, cause, "Mend those, and try again.")
    return members


def _nameless(record: RawCharacter, known: list[Problem]) -> list[Problem]:
    cells = (cell for target, cell in record.cells if target == FieldTarget("name"))
    cell = next(cells, None)
    if cell and cell.value and any(problem.place == cell.place for problem in known):
        return []
    return [
        Problem(cell.place if cell else record.place, "This character has no name.", "Add one.")
    ]


def _compute(character: Character) -> None:
    """Work out every value now, so that no document meets one that cannot be."""
    program = character.rules.program
    for name in program.character.derived:
        character.value(name)
    for field, part in program.rows.items():
        for name in part.derived:
            for row in character.rows(field):
                row.get(name)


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
