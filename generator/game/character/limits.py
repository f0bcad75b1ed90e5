"""A character's limits in words. templates/site/tools/builder/warnings.js says the same."""

from collections.abc import Iterator

from generator.game.text.references import Bindings
from generator.game.text.signs import without_signs
from generator.game.text.words import Words
from rules.characters import Character
from rules.verdicts import Blank, Verdict, verdicts

_MOST_ROWS_NAMED = 10


def limit_messages(words: Words, character: Character) -> Iterator[tuple[bool, str]]:
    """Each broken limit after True; then, after False, each other blank that a limit needs."""
    found = list(verdicts(character))
    told = {blank for each in found if each.is_broken for blank in each.blanks}
    for verdict in (each for each in found if each.is_broken):
        notes = (words.ui("limit_uncounted", blank=_name(words, b)) for b in verdict.blanks)
        yield True, " ".join([_breach(words, verdict), *notes])
    for blank in dict.fromkeys(blank for each in found for blank in each.blanks):
        if blank not in told:
            yield False, words.ui("limit_unchecked", blank=_name(words, blank))


def _breach(words: Words, verdict: Verdict) -> str:
    about, character = verdict.about, verdict.judged
    bindings = Bindings(character=character, rows=about.field, row=character.row_of(about))
    if wording := words.part("name", "limits", about.limit, bindings=bindings):
        return without_signs(wording)
    where = "" if about.row is None else f" in row {about.row + 1} of {about.field}"
    return f'The limit "{about.limit}" does not hold{where}.'


def _name(words: Words, blank: Blank) -> str:
    field = words.name("fields", blank.field)
    if not blank.column:
        return words.ui("limit_blank", field=field)
    numbers = [str(index + 1) for index in blank.rows[:_MOST_ROWS_NAMED]]
    return words.ui(
        "limit_blank_rows" if blank.rows[1:] else "limit_blank_row",
        field=words.name("fields", f"{blank.field}.{blank.column}"),
        list=field,
        rows=", ".join([*numbers, "…"] if blank.rows[_MOST_ROWS_NAMED:] else numbers),
    )
