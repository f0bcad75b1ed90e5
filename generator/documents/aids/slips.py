"""slips.pdf: for each player, a slip to cut out with what has changed since the last roster."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from markupsafe import Markup

from generator.common.problems import NOWHERE, Problems, failure
from generator.documents.aids.card_printing import print_cards
from generator.documents.aids.content.cards import blank_card, filled_card, motto
from generator.documents.aids.content.simple_blocks import Entry, entries_content
from generator.documents.aids.layout.frames import CardSpread
from generator.documents.aids.layout.pieces import Piece, fixed_content
from generator.documents.job import Job
from generator.game.character.decks import NamedDeck
from generator.game.comparison.party import Comparison, SheetChange, paired_members
from generator.game.model.game import Member
from generator.game.model.layout import Deck
from generator.game.text.gm_marks import first_mark
from generator.game.text.words import Words
from generator.typesetting.press import Output

_MOST_SLIPS = 500
# Six of them fill a page of A4 or Letter.
_SIZE = "94 x 85 mm"
_STRETCH = 0.25


def slips(job: Job) -> list[Output]:
    press = job.press
    old, new = (_read(job, read) for read in (job.read_previous_party, job.read_party))
    pairs = paired_members(old, new)
    if len(pairs) > _MOST_SLIPS:
        cause = f"These rosters would take more than {_MOST_SLIPS} slips."
        raise failure(NOWHERE, cause, "Compare one party at a time.")
    title = press.words.ui("slips")
    blank = blank_card(press, NamedDeck(Deck(size=_SIZE, back=False), "slips"), title)
    blank.caption, blank.has_note_lines = f"{press.words.title} · {title}", True
    blank.frame = replace(blank.frame, most_stretch=_STRETCH)
    found = [slip for was, now in pairs for slip in _slip(job, blank, was, now)]
    return print_cards(press, "slips.pdf", title, [found])


def _read(job: Job, read: Callable[[Problems], list[Member]]) -> list[Member]:
    """A misread column would pass for a change, so whatever can be mended in a file is told.

    A broken limit has no fix, and is for the sheets to tell of.
    """
    members = read(problems := Problems())
    problems.stop_on_error()
    job.press.problems.add(problem for problem in problems if problem.fix)
    return members


def _slip(job: Job, blank: CardSpread, was: Member | None, now: Member | None) -> list[CardSpread]:
    member, press = now or was, job.press
    assert member
    name, place = member.character.name, member.place
    if mark := first_mark(name):
        cause = f'"{mark}" would hide nothing on a slip, so this character gets none.'
        press.problems.notice(place, cause, "Write `gm: true` for a character of the GM's.")
        return []
    changes = _changes(job, was, now) if was and now else []
    if changes:
        entries = [_entry(press.words, each) for each in changes]
        content = entries_content(press, entries, aligned=0.55)
    else:
        state = "slips_same" if was and now else "slips_new" if now else "slips_gone"
        content = fixed_content(motto(press.words.ui(state)))
    if not now:
        cause = f'"{name}" is not in the new roster.'
        press.problems.notice(place, cause, "If it was renamed, give it one name in both files.")
    return [filled_card(press, replace(blank, place=place), name, [Piece("slip", place, content)])]


def _changes(job: Job, was: Member, now: Member) -> Sequence[SheetChange]:
    """With the GM's words, as a secret has to be recognised to be left out."""
    press = job.gm_press
    comparison = Comparison(press.words, job.secrets, was.character, now.character)
    changes = comparison.changes(press.game.layout.sheet.omit if press.game.layout.sheet else ())
    for id_ in comparison.withheld:
        cause = f'A change in "{id_}" is left off the slip of "{now.character.name}".'
        press.problems.notice(now.place, cause, "It has something that is for the GM only.")
    return changes


def _entry(words: Words, change: SheetChange) -> Entry:
    if change.verb == "changed":
        return Entry(change.name, change.text)
    verb = Markup("<i>{}</i> {}").format(words.ui(f"slips_{change.verb}"), change.text)
    return Entry(change.name, verb)
