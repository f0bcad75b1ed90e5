"""The files that are made from a game's character sheet."""

import unicodedata
from collections.abc import Iterator, Sequence

from generator.common.problems import Problems
from generator.documents.job import Job
from generator.documents.sheets.calculation import document_script
from generator.documents.sheets.file_names import file_names
from generator.documents.sheets.filled_pages import SheetFiller
from generator.documents.sheets.stationery import print_stationery
from generator.documents.sheets.summary import Summary
from generator.game.character import field_names
from generator.game.character.plan import plan_sheet
from generator.game.model.game import Member
from generator.typesetting.forms.field_font import field_fonts
from generator.typesetting.forms.form_file import FormFile, SharedObjects
from generator.typesetting.forms.widgets import Widgets
from generator.typesetting.press import Output, Press

# A larger party's file is packed, at about a sixth of the size.
_MOST_UNPACKED = 50


def blank(job: Job) -> list[Output]:
    press, game = job.press, job.press.game
    # A book with no mechanics has nothing to put on a sheet.
    if not (game.spec.checks or game.spec.character.fields.keys() - {"name"} or game.layout.sheet):
        return []
    filler, _, shared = _prepare(press, [])
    form = FormFile(shared)
    form.add(filler.blank().live())
    return [Output("sheet.pdf", form.finish(_title(press, press.words.ui("sheet"))))]


def proof(job: Job) -> list[Output]:
    sheet = plan_sheet(job.press.game, job.press.words)
    print_stationery(job.press, sheet)
    document_script(job.press, sheet)
    return []


def roster_warnings(job: Job) -> list[Output]:
    """Of a user's roster, once and not in every language."""
    job.read_party(job.press.problems)
    return []


def party(job: Job) -> Iterator[Output]:
    """Each character's sheet, then the party's three files. Nothing, for no members."""
    press = job.press
    problems = Problems() if job.has_own_roster else press.problems
    members = job.read_party(problems)
    problems.stop_on_error()
    members = [member for member in members if job.has_own_roster or not member.gm]
    if not members:
        return
    press = job.press_for(members)
    filler, summary, shared = _prepare(press, members)
    together = FormFile(shared, packed=len(members) > _MOST_UNPACKED)
    flat, faults = FormFile(shared, flat=True), Problems()
    names = file_names(member.character.name for member in members)
    for number, (member, file_name) in enumerate(zip(members, names, strict=True), 1):
        with faults.collecting(member.place):
            filled, name = filler.fill(member), member.character.name
            parent, own = field_names.member_name(number), FormFile(shared)
            own.add(filled.live())
            together.add(filled.live(f"{parent}."), name, parent)
            flat.add(filled.pages, name)
            yield Output(f"characters/{file_name}.pdf", own.finish(_title(press, name)))
    faults.stop_on_error()
    glance = FormFile(shared, flat=True)
    with faults.collecting(rules=press.game.places):
        for page in summary.pages([member.character for member in members]):
            glance.add([page])
    faults.stop_on_error()
    title = _title(press, press.words.ui("sheet_party"))
    yield Output("party.pdf", together.finish(title))
    yield Output("party-print.pdf", flat.finish(title))
    yield Output("party-summary.pdf", glance.finish(_title(press, press.words.ui("sheet_summary"))))


def _prepare(press: Press, members: Sequence[Member]) -> tuple[SheetFiller, Summary, SharedObjects]:
    sheet = plan_sheet(press.game, press.words)
    stationery = print_stationery(press, sheet)
    fonts = field_fonts(press.fonts, _letters(press, members))
    widgets = Widgets(press.words, press.palette, *fonts)
    script = document_script(press, sheet)
    return (
        SheetFiller(press, sheet, stationery, widgets),
        Summary(press, sheet, stationery.summary, widgets),
        SharedObjects(stationery.pdf, fonts, script, press.game.id, press.language),
    )


def _letters(press: Press, members: Sequence[Member]) -> set[str]:
    """All that the game's words and these characters are written in, in either case."""
    texts = [press.words.labels, press.words.edition.interface]
    letters = set(unicodedata.normalize("NFC", repr(texts)))
    for member in members:
        letters.update(unicodedata.normalize("NFC", repr(member.character.entries)))
    return letters.union(*(letter.swapcase() for letter in letters))


def _title(press: Press, name: str) -> str:
    return f"{press.words.title}: {name}"
