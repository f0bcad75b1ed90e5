"""Every document that a build makes. Planning, making, `check` and the front pages read this.

A document's module is named, and not imported, since an up-to-date build needs no renderer.
"""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Pdf:
    """`title` and `advice`, on how to print it, are interface labels."""

    name: str
    title: str
    advice: str
    is_download: bool = False
    """It is the players' to see, so the site offers it."""
    is_secret: bool = False
    """It is the GM's alone. Every other file is searched for GM-only passages."""
    pictured_by: str = ""
    """Another PDF that looks the same, and is quicker to draw."""
    is_folder: bool = False
    """`name` is that of a folder of such files, which the user has named."""


@dataclass(frozen=True)
class Document:
    """`make` and `proof` are "module:function" within this package, and take a `Job`."""

    group: str
    """Its word in --only."""
    make: str
    proof: str = ""
    """What `check` runs in place of `make`, with a press that lays nothing out."""
    pdfs: Sequence[Pdf] = ()
    is_quick: bool = False
    """The quick ones find most faults. Once one has failed, no slow one is started."""
    after: Sequence[str] = ()
    """It waits for these, whose layouts it then finds in the cache."""
    folder: str = "{game}/{language}"
    per_language: bool = True
    is_printed: bool = True
    """The paper and the other print options can change it."""
    reads_roster: bool = False
    needs_roster: bool = False
    needs_previous: bool = False
    """It compares the roster with an earlier one."""
    needs_notes: bool = False
    """It is made once for each file of a session's notes."""


_SITE = "site/{game}/{language}"

DOCUMENTS = {
    "handbook": Document(
        "handbook",
        "handbook.files:pdfs",
        "handbook.files:pdfs",
        [
            Pdf("handbook", "handbook", "overview_print_book", is_download=True),
            Pdf("handbook-booklet", "overview_booklet", "overview_print_booklet"),
            Pdf("handbook-gm", "gm_handbook", "overview_print_secret", is_secret=True),
            Pdf(
                "handbook-gm-booklet",
                "overview_gm_booklet",
                "overview_print_booklet",
                is_secret=True,
            ),
            Pdf("handbook-interior", "overview_interior", "overview_print_shop"),
            Pdf("handbook-cover", "overview_cover", "overview_print_shop"),
            Pdf(
                "handbook-gm-interior",
                "overview_gm_interior",
                "overview_print_shop",
                is_secret=True,
            ),
            Pdf("handbook-gm-cover", "overview_gm_cover", "overview_print_shop", is_secret=True),
        ],
    ),
    "web_handbook": Document(
        "handbook", "handbook.files:web_pages", "handbook.files:web_proof", is_quick=True
    ),
    "screen": Document(
        "screen",
        "aids.files:screen",
        "aids.files:screen",
        [Pdf("screen", "screen", "overview_print_screen", is_secret=True)],
        after=["handbook"],
    ),
    "handouts": Document(
        "handouts",
        "aids.files:handouts",
        "aids.files:handouts",
        [
            Pdf("handouts", "handouts", "overview_print_handouts", is_download=True),
            Pdf("handouts-gm", "gm_handouts", "overview_print_gm_handouts", is_secret=True),
            Pdf("changes", "changes_title", "overview_print_changes"),
        ],
    ),
    "sheet": Document(
        "sheets",
        "sheets.files:blank",
        "sheets.files:proof",
        [Pdf("sheet", "sheet", "overview_print_sheet", is_download=True)],
    ),
    "roster": Document(
        "sheets",
        "sheets.files:roster_warnings",
        is_quick=True,
        per_language=False,
        reads_roster=True,
        needs_roster=True,
    ),
    "party": Document(
        "sheets",
        "sheets.files:party",
        pdfs=[
            # PDFium loads every field of a form to draw one page: over 1 MB for each character.
            Pdf("party", "overview_party", "overview_print_party", pictured_by="party-print"),
            Pdf("party-print", "overview_party_print", "overview_print_flat"),
            Pdf("party-summary", "overview_party_summary", "overview_print_summary"),
        ],
        after=["sheet"],
        reads_roster=True,
    ),
    "cards": Document(
        "cards",
        "aids.card_files:cards",
        "aids.card_files:cards",
        [
            Pdf("cards", "cards", "overview_print_cards", is_download=True),
            Pdf("cards-gm", "gm_cards", "overview_print_gm_cards", is_secret=True),
        ],
    ),
    "party_cards": Document(
        "cards",
        "aids.card_files:party_cards",
        "aids.card_files:party_proof",
        [Pdf("party-cards", "party_cards", "overview_print_party_cards")],
        reads_roster=True,
    ),
    "slips": Document(
        "slips",
        "aids.slips:slips",
        pdfs=[Pdf("slips", "slips", "overview_print_slips")],
        reads_roster=True,
        needs_roster=True,
        needs_previous=True,
    ),
    "session": Document(
        "session",
        "session.files:pack",
        pdfs=[
            Pdf("sessions", "session", "overview_print_session", is_secret=True, is_folder=True),
            Pdf(
                "sessions/cards",
                "session_cards",
                "overview_print_session_cards",
                is_secret=True,
                is_folder=True,
            ),
        ],
        after=["handbook"],
        reads_roster=True,
        needs_notes=True,
    ),
    "site": Document(
        "site",
        "site.files:pages",
        "site.files:proof",
        is_quick=True,
        folder=_SITE,
        is_printed=False,
    ),
    "downloads": Document(
        "site",
        "site.files:downloads",
        after=["handbook", "handouts", "sheet", "cards"],
        folder=_SITE,
    ),
    "tables": Document(
        "tables",
        "tables:make",
        is_quick=True,
        folder="{game}/tables",
        per_language=False,
        is_printed=False,
    ),
}
GROUPS = tuple(dict.fromkeys(document.group for document in DOCUMENTS.values()))
PDFS = [pdf for document in DOCUMENTS.values() for pdf in document.pdfs]
DOWNLOADS = [pdf for pdf in PDFS if pdf.is_download]
