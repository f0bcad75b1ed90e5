"""sessions/NAME.pdf, with its cards. It is the GM's alone, so it is set from the whole game."""

from dataclasses import replace

from generator.book.markup.book import BOOK_STYLES, Medium
from generator.book.markup.writer import Writer
from generator.documents.handbook.columns import chapter_body
from generator.documents.job import Job
from generator.documents.session.foe_cards import foe_cards
from generator.documents.session.notes import compose_notes
from generator.typesetting.paper import POINTS_PER_MM, Margins
from generator.typesetting.press import Output

# Narrower than a book's, as a pack is not bound and an encounter is to keep to one page.
_MARGINS = Margins(12, 15, 15)


def pack(job: Job) -> list[Output]:
    assert job.read_session
    press, session = job.gm_press, job.read_session()
    party = job.read_party(press.problems) if job.has_own_roster else None
    press.problems.stop_on_error()
    book = compose_notes(job, session, party)
    press.problems.stop_on_error()
    (chapter,), paper = book.chapters, replace(press.options.full_size_paper, book_margins=_MARGINS)
    full, height = paper.text_points
    column = (full - paper.column_gap * POINTS_PER_MM) / 2
    writer = Writer(press, book, Medium(True, column, full, height=height, page=paper.art_points))
    styles = [*BOOK_STYLES, "handbook-print.css", "session.css"]
    name = f"sessions/{session.notes.name}.pdf"
    html = press.render(
        "session/pack.html",
        name=chapter.target.title,
        styles=press.print_styles(*styles, page=paper.book_rules(), file=name),
        heading=writer.inline([replace(chapter.heading, classes=())]),
        body=chapter_body(writer, chapter),
    )
    press.problems.stop_on_error()
    pdf = Output(name, press.print(html, name, tagged=True).pdf)
    return [pdf, *foe_cards(job, chapter, session.notes.name)]
