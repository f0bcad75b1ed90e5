"""No secret is in any file for the players. Each has zz in its name, or is the number 917."""

import random
import re
import zipfile

import pikepdf
import pytest

from generator.book.markup.composer import Composer
from generator.common.bundle import product_templates
from tests.support import pdf_pages, rulepress, small_game, tree, write_files

PARENT = {
    "system.yaml": """\
        format: 1
        constants: {target: 7}
        lookups:
          spells: {spark: {cost: 1}}
        checks:
          action:
            dice: {roll: 2d6}
            inputs: {spell: spells}
            result: roll - spells[spell].cost >= target
        tables:
          spell_list: {axes: {spell: spells}}
        character:
          fields: {spell: {of: spells}}
          derived: {cost: "spells[spell].cost"}
        """,
    "layout.yaml": "handouts: {cards: {spell_cards: {each: {spell: spells}}}}",
    "en/chapters/1-rules.md": "# Rules\n\n::tables\n\n::entries spells\n\n::foes\n\n::index\n",
    "en/roster.yaml": "characters: [{name: Ada, spell: spark}]",
}
HOUSE_RULES = {
    "system.yaml": """\
        format: 1
        extends: ../parent
        constants: {zzlimit: 917}
        lookups:
          spells: {zzwish: {cost: 917, zzprice: 2, gm: true}, zzdoom: {cost: 917}}
          zzomens: {zzcomet: {weight: 917}}
        checks:
          zzambush: {dice: {roll: d6}, outcomes: {zzcaught: roll < zzlimit}, otherwise: zzfree}
          zzcurse: {gm: true, dice: {roll: d8}, result: roll + 917}
        tables:
          zzodds: {axes: {n: 1..2}, value: chance(zzambush() == 'zzcaught')}
        """,
    "layout.yaml": """\
        handouts:
          cards: {zzdeck: {gm: true, each: {omen: zzomens}}}
        """,
    "en/labels.yaml": """\
        title: Ours
        outcomes: {zzcaught: zzCaught}
        checks: {action: {name: Action, note: "Roll high.\\n\\n::: gm\\nzzNote\\n:::"}}
        fields: {spell: {name: Spell, note: "zzHint {.gm}"}}
        lookups: {spells: {spark: {name: Spark, text: "A light.\\n\\nzzAside {.gm}"}}}
        """,
    "en/chapters/2-plot.md": """\
        # zzPlot {.gm}

        {{ chance(zzambush() == 'zzfree') }} {{ spells.zzdoom.cost }}

        ::character zzTroll
        """,
    "en/foes.yaml": "characters: [{name: Cook}, {name: zzTroll}, {name: zzSpy, gm: true}]",
}
FOR_THE_GM = re.compile(r"-gm[.-]|/screen\.pdf")
SECRET = re.compile(r"zz[a-z]{3,}|\b917\b")


def build(game, out, *options):
    return rulepress("build", game, "--out", out, "--jobs", "1", *options)


def contents(out):
    """Each file's text. A PDF's has its bookmarks, its fields and its scripts too."""
    texts = {}
    for name, data in tree(out).items():
        if name.endswith(".pdf"):
            with pikepdf.open(out / name) as pdf:
                held = [o.read_bytes() if isinstance(o, pikepdf.Stream) else o for o in pdf.objects]
                scripts = [each.decode() for each in held if is_script(each)]
                names = [repr(each) for each in held if isinstance(each, pikepdf.Dictionary)]
            words = re.sub(r"\d", "", " ".join(names))
            texts[name] = " ".join([*pdf_pages(data), *scripts, words])
        elif not name.endswith((".woff", ".svg", ".png")):
            texts[name] = re.sub(r'base64,[\w+/=]+|\bd="[^"]*"', "", data.decode())
    return {name: text.lower() for name, text in texts.items()}


def is_script(held):
    return isinstance(held, bytes) and held.startswith(b"var ")


def leaked(texts):
    public = {name: text for name, text in texts.items() if not FOR_THE_GM.search(name)}
    return {name: found for name, text in public.items() if (found := SECRET.findall(name + text))}


@pytest.fixture(scope="module")
def house_rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("secrets")
    write_files(folder / "parent", PARENT)
    run = build(write_files(folder / "ours", HOUSE_RULES), folder / "out", "--strict")
    assert run.exit_code == 0, run.stderr
    return folder, contents(folder / "out")


def test_no_public_file_has_a_secret_of_any_kind(house_rules):
    texts = house_rules[1]
    assert leaked(texts) == {}
    for name in ("tools/odds.js", "tools/builder.js", "sheet.pdf", "handouts.pdf", "rules.html"):
        assert "spark" in texts[f"site/ours/en/{name}"]
    assert "makesheet" in texts["ours/en/sheet.pdf"]
    assert "spark" in texts["ours/tables/spell_list.csv"]


def test_the_overview_does_not_picture_the_gms_files(house_rules):
    assert house_rules[1]["index.html"].count('src="data:image/svg+xml') == 3


def test_the_gm_gets_them(house_rules):
    found = {name: set(SECRET.findall(text)) for name, text in house_rules[1].items()}
    assert {"zzwish", "zzdoom", "zzspy", "zzodds", "zzaside"} <= found["ours/en/handbook-gm.pdf"]
    assert {"zzwish", "zzdoom", "zzcomet", "917"} <= found["ours/en/handouts-gm.pdf"]
    assert "spark" not in house_rules[1]["ours/en/handouts-gm.pdf"]
    assert {"zzambush", "zzcurse"} <= found["ours/en/screen.pdf"]


def test_a_secret_row_that_a_character_holds_is_on_its_sheet_and_no_other_is(house_rules, tmp_path):
    roster = write_files(tmp_path, {"party.csv": "name,spell\nBo,zzwish\n"}) / "party.csv"
    run = build(house_rules[0] / "ours", tmp_path / "out", "--only=sheets", "--roster", roster)
    assert run.exit_code == 0, run.stderr
    found = leaked(contents(tmp_path / "out"))
    assert "ours/en/sheet.pdf" not in found
    assert set(found["ours/en/characters/Bo.pdf"]) == {"zzwish", "zzprice", "917"}


def test_a_blank_workbook_offers_no_secret_choice(house_rules, tmp_path):
    run = rulepress("roster", house_rules[0] / "ours", "-o", tmp_path / "party.xlsx")
    assert run.exit_code == 0, run.stderr
    with zipfile.ZipFile(tmp_path / "party.xlsx") as workbook:
        text = b"".join(map(workbook.read, workbook.namelist())).decode().lower()
    assert ("spark" in text, re.findall("zz[a-z]{3}", text)) == (True, [])


MARKS = [
    *["::: gm\n@\n:::", "::: gm Title\n@\n\n@\n:::", "@ {.gm}", "## @ {.gm}\n\n@", "@\n{: .gm}"],
    *['<div class="gm">\n\n@\n\n</div>', "> [!gm]\n> @", "| @ |\n|-|\n| @ |\n{: .gm}"],
]
SLIPS = [
    lambda text: text.replace("gm", "GM"),
    lambda text: text.replace("gm", "Gm"),
    lambda text: re.sub(r"(?i) (?=gm|\{|\.gm)", "", text, count=1),
    lambda text: re.sub(r"(?i)(?=\.?gm)", "  ", text, count=1),
    lambda text: text.replace(":::", "::"),
    lambda text: text.replace(":::", ":", 1).replace(" Title", ""),
    lambda text: text.replace(":::", ":::::", 1),
    lambda text: re.sub(r"(?i)\.gm", "gm", text),
    lambda text: text.replace("}", "", 1),
    lambda text: text.replace("## ", "##"),
    lambda text: text.replace(" ", "\u00a0", 1),
    lambda text: re.sub(r"(?im)^(#* ?)(.*gm.*)$", r"\1**\2**", text, count=1),
    lambda text: re.sub(r"(?im)^(.*gm.*)$", r"    \1", text, count=1),
    lambda text: re.sub(r"(?m)^", "\t", text),
    lambda text: re.sub(r"(?m)^", "> ", text),
    lambda text: "- " + text.replace("\n", "\n  "),
    lambda text: f"Open words {text}",
    lambda text: f"<div>\n{text}\n</div>",
    lambda text: text.replace("\n", "\r\n"),
    lambda text: " ".join(text.split()),
]


def mangled(chance):
    text = chance.choice(MARKS)
    for slip in chance.sample(SLIPS, chance.randint(0, 2)):
        text = slip(text)
    return text.replace("@", "zzmole")


@pytest.mark.parametrize("seed", range(2))
def test_a_secret_under_a_mangled_mark_stops_the_build_or_is_in_no_public_file(tmp_path, seed):
    """Each round takes out the chapters that were refused. What is left must then be hidden."""
    chance = random.Random(seed)
    chapters = {
        f"en/chapters/{number}-part.md": f"# Part\n\nOpen.\n\n{mangled(chance)}\n".encode()
        for number in range(10, 70)
    }
    game, only = small_game(tmp_path / "game", chapters), "site,handbook" if seed else ""
    options = ["--only", only] if only else []
    while (run := build(game, tmp_path / "out", *options)).exit_code:
        assert not (tmp_path / "out").exists()
        refused = set(re.findall(r"(\d+-part\.md):\d+: error", run.stderr))
        assert refused, run.stderr
        for name in refused:
            (game / "en/chapters" / name).unlink()
    texts = contents(tmp_path / "out")
    assert leaked(texts) == {}
    assert texts["game/en/handbook-gm.html"].count("zzmole") > 15


PASSAGE = "The miller poisons the flour by night"
PLOT = {"en/chapters/2-plot.md": f"# Plot\n\n::: gm\n{PASSAGE}.\n:::\n"}


def test_the_last_net_stops_a_leak_and_keeps_the_last_good_output(tmp_path, monkeypatch):
    game, out = small_game(tmp_path / "game", PLOT), tmp_path / "out"
    assert build(game, out, "--only=site").exit_code == 0
    before = tree(out)
    monkeypatch.setattr(Composer, "visible", lambda _, nodes: list(nodes))
    run = build(game, out, "--only=site", "--force")
    assert (run.exit_code, tree(out)) == (1, before)
    for path in ("plot.html", "assets/search-index.js", "handbook.pdf"):
        assert re.search(f"2-plot.md:4: error: .* would be in site/game/en/{path}", run.stderr)


def test_the_last_net_searches_files_that_are_up_to_date_for_a_new_secret(tmp_path):
    page = (product_templates() / "aids/document.html").read_text("utf-8")
    own = {
        "templates/aids/document.html": page.replace("{{ page.title }}", PASSAGE),
        "layout.yaml": "handouts: {pages: {brief: [{table: odds}]}}",
    }
    game, out = small_game(tmp_path / "game", own), tmp_path / "out"
    assert build(game, out, "--only=handouts").exit_code == 0
    run = build(write_files(game, PLOT), out, "--only=handouts")
    assert run.exit_code == 1
    assert "would be in game/en/handouts.pdf" in run.stderr
    for _ in range(2):
        run = build(game, out, "--only=tables")
        assert run.exit_code == 0
        assert "game/en/handouts.pdf, from an earlier build" in run.stderr


def test_the_last_net_passes_what_the_author_also_wrote_for_the_players(tmp_path):
    shared = (
        f"{PASSAGE}. Reach 7 with the *wooden* dice. Table of small game. Bonus success failure."
    )
    files = {
        "en/chapters/2-plot.md": f"# Plot\n\n::: gm\n{shared}\n\nA pause between fights.\n:::\n\n"
        f"So **{PASSAGE.upper()}**.[^a]\n\n[^a]: Reach {{{{ target }}}} with the wooden dice\n\n"
        "::glossary",
        "en/labels.yaml": "title: Small Game\nglossary: {rest: {note: A pause between fights}}",
    }
    run = build(small_game(tmp_path / "game", files), tmp_path / "out", "--only=site", "--strict")
    assert run.exit_code == 0, run.stderr


def test_a_chapter_that_makes_a_secret_takes_it_out_of_files_that_read_no_chapter(tmp_path):
    game, out = small_game(tmp_path / "game", {"en/chapters/1-rolls.md": "# Rolls"}), tmp_path / "o"
    build(game, out, "--only=tables")
    assert (out / "game/tables/odds.csv").exists()
    build(write_files(game, {"en/chapters/2.md": "::table odds {.gm}"}), out, "--only=tables")
    assert not (out / "game/tables/odds.csv").exists()
