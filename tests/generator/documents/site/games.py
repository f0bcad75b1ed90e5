"""Users' games that differ from the shipped ones in every way that the site must bear."""

import io

from PIL import Image

from generator.typesetting.fonts import shipped_face
from tests.support import SMALL_SYSTEM, small_game, write_files

MARKUP = "</script><img src=x onerror=alert(1)> <!--languages--> \"&'"
_WIDE_TABLE = "\n".join(
    [
        "| Waffe | " + " | ".join(f"Stufe {n}" for n in range(14)) + " |",
        "|---" * 15 + "|",
        *(f"| Klinge {row} " + "| 12 " * 14 + "|" for row in range(40)),
    ]
)


def picture(colour):
    Image.new("RGB", (1400, 500), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def two_language_game(folder, files=None):
    return small_game(
        folder,
        {
            "system.yaml": f"{SMALL_SYSTEM}languages: [en, ru]\n",
            "ru/labels.yaml": "title: Малая игра\n",
            "ru/chapters/1-rolls.md": "# Броски {#rolls}\n\nНужно {{ target }}.\n",
            **(files or {}),
        },
    )


def german_book(folder, sections=150):
    """No mechanics, one long chapter, and a look of its own."""
    parts = (
        f"## Gegend {n}\n\nHier leben die Drachen der Nummer {n}.\n\n### Orte\n\nEin Turm.\n"
        for n in range(sections)
    )
    chapter = [
        "# Die Welt\n\n![Eine Karte](karte.png)\n",
        f"## Würfel & Größen: 100%?\n\nDie Häuser am Fluss. `{MARKUP}` {'Donau' * 30}\n",
        f"## Waffen\n\n{_WIDE_TABLE}\n",
        f"## {'Drachenzahn' * 8}\n\n```\n{'x' * 200}\n```\n",
        *parts,
    ]
    title = f"Die lange Chronik der Drachenlande {MARKUP}".replace("'", "''")
    return write_files(
        folder,
        {
            "system.yaml": "format: 1\nlanguages: [de]\n",
            "layout.yaml": 'accent: "#ffd400"\ncover: {image: titel.png}\n'
            "fonts: {headings: {regular: eigen.ttf}}\n",
            "custom.css": "h3 { letter-spacing: 3px; }\n",
            "eigen.ttf": shipped_face("text", "italic").data,
            "karte.png": picture("teal"),
            "titel.png": picture("maroon"),
            "de/labels.yaml": f"title: '{title}'\ninterface: {{site_search: Suche}}\n",
            "de/chapters/Die Welt.md": "\n".join(chapter),
        },
    )
