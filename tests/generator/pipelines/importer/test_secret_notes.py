"""No secret gets out through a shared chapter, a folder's name, an alias or an entry. It is zz."""

import re

import pytest

from tests.generator.book.markup.support import rendered_game
from tests.generator.pipelines.importer.support import imported
from tests.support import pdf_pages, rulepress, tree

HIDDEN = "---\npublish: false\naliases: [Stranger, zz]\n---\n"
LIKE = "---\nlevel: 1\nschool: Fire\n{}---\n{}"
BLOCK = "```statblock\nname: {}\nhp: 3\n{}```\n"
DEEP = "\n\n".join(f"{'#' * level} zz\n\nzz" for level in range(2, 7))


@pytest.mark.parametrize(
    "secrets",
    [
        {"x/b zz.md": f"{HIDDEN}# zz\n\n<h1>zz</h1>\n\nzz\n\n# zz\n\nzz[^1]\n\n[^1]: zz\n[^2]: zz"},
        {"x/b/c/d/e/zz.md": f"{HIDDEN}zz\n\n{DEEP}"},
        {"x/b zz.md": "zz\n\ngm: true\n\nzz"},
        {"x/b zz.md": "# zz (GM only)\n\nzz", "x/bb zz.md": f"{HIDDEN}[[b zz]]"},
        {"x/b zz.md": '<div class="gm">\n\nzz'},
        {"x/b zz.md": "---\nDate seen: 1\nGM only: yes\n---\nzz"},
        {"zz/one.md": f"{HIDDEN}zz", "zz/two/index.md": "> [!gm]\n> zz"},
        {"x/GM Notes/zz.md": "zz", "_private/zz.md": "zz", "3. zz (DM only)/b.md": "zz"},
        {"x/zz.md": "zz", "_config.yml": "exclude:\n  - x/zz.md\n"},
        {"s.md": "---\ntitle: Secrets\n---\nzz", "x/b.md": "---\nparent: Secrets\n---\nzz"},
        {"x/b zz.md": "#npc #secret\n\nzz", ".obsidian/app.json": "{}"},
        {"x/b zz.md": BLOCK.format("zz", "gm notes: [zz\n")},
        {"x/b zz.md": BLOCK.format("zz", "hidden: true\n")},
        {"x/b zz.md": BLOCK.format("zz", "hidden from players: yes\n")},
        {"x/b.md": "---\nisHidden: true\n---\nzz", "x/d.md": "---\ntype: secret\n---\nzz"},
        {"x/b zz.md": "---\nknown to players: false\n---\nzz"},
        {"x/GM Notes.md": "zz", "x/zz - DM only.md": "zz", "x/zz-dm-notes/gm_notes.md": "zz"},
        {"x/Secrets.md": "zz", "x/zz (GM).md": "zz", ".obsidian/app.json": "{}"},
        {"x/b zz.md": HIDDEN + BLOCK.format("zz", "zz: 1\n")},
        {f"zz/{n}.md": LIKE.format("draft: true\n", "zz") for n in "def"},
    ],
)
def test_a_secret_note_hides_itself_and_no_other(tmp_path, secrets):
    result, said = imported(tmp_path, {"x/a.md": "One.", "x/c.md": "Two.", **secrets})
    assert result.text == "X A One. C Two."
    assert "zz" not in result.html.lower()
    assert "zz" in rendered_game(tmp_path / "game", for_gm=True).text.lower()
    assert "Hidden from the players: nothing" not in said


def test_a_secret_section_keeps_its_reach_however_deep_its_note_lies(tmp_path):
    text = f"One.\n\n## zz {{.gm}}\n\n{DEEP.partition('zz')[2].partition('zz')[2]}\n\n## Two"
    result, _ = imported(tmp_path, {"a/b/c/d/e.md": text, "f.md": "x"})
    assert result.text == "A B C D E One. Two F x"


def test_no_file_of_the_players_has_a_secret_of_a_vault(tmp_path):
    files = {
        ".obsidian/app.json": "{}",
        "Lore/Inn.md": "Ask the [[Stranger]].\n\n> [!gm]\n> [[zz cult]]\n\n"
        + BLOCK.format("Rat", "gm notes: zz\ntraits:\n- {name: Bite, desc: 'a %%zz%%'}\n")
        + "\n```statblock\nextends: zz\nname: zz two\n```\n\n## zz {.gm}\n\n"
        + BLOCK.format("zz three", ""),
        "zz cult/zz cult.md": HIDDEN + BLOCK.format("zz", "zz_power: 9\n"),
        "zz cult/Chapel.md": "Open.",
        "Spells/a.md": LIKE.format("secretUse: zz\naliases: [zz]\n", "One. %%\n\nzz\n\n%%"),
        "Spells/b.md": LIKE.format('maker: "[[zz cult]]"\n', "> [!secret]\n> zz\n\nTwo."),
        "Spells/c.md": LIKE.format(
            "uses: {open: x, hidden: zz}\n", "<b hidden>zz</b>\n\n# zz {.gm}"
        ),
        "Spells/zz.md": LIKE.format("tags: [gm]\nzz: 1\n", "zz"),
    }
    result, _ = imported(tmp_path, files)
    assert result.messages == []
    assert all(word in result.text for word in ("Stranger", "Rat", "Chapel", "One.", "Two."))
    out = tmp_path / "out"
    run = rulepress("build", tmp_path / "game", "--out", out, "--jobs", 1)
    assert run.exit_code == 0, run.output
    made = {f"site/{name}": data for name, data in tree(out / "site").items()}
    made["handbook.html"] = (out / "game/en/handbook.html").read_bytes()
    made["pdf"] = " ".join(pdf_pages(out / "game/en/handbook.pdf")).encode()
    texts = {
        n: data for n, data in made.items() if n.endswith(("html", "js", "json")) or n == "pdf"
    }
    found = [n for n, data in texts.items() if re.search(rb"(?i)(?<![\w+/])zz(?![a-z\d+/])", data)]
    assert (found, [name for name in made if "zz" in name]) == ([], [])
