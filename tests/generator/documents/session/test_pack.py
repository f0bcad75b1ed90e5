"""A session's pack, built by the command and read back from its PDF."""

import io
import re
import shlex

import pikepdf
import pytest
from PIL import Image

from tests.generator.fights.support import odds, skirmish
from tests.pictures import placed_pictures
from tests.support import ROOT, manual_page, pdf_pages, rulepress, small_game, tree, write_files

GUIDE = manual_page("session")
BOOK = {
    "en/chapters/1.md": "# Basics\n\nRoll.\n",
    "en/chapters/2.md": "# Combat\n\n## Taking cover {#cover}\n\nDuck.\n",
    "en/chapters/3.md": "# The plot {.gm #plot}\n\nThe quiet miller drowned the old duke.\n",
}
PARTY = "name,hp,might,defence\nOswin,30,6,17\n"


@pytest.fixture(autouse=True)
def few_fights(monkeypatch):
    monkeypatch.setattr("generator.book.encounters.FIGHTS", 300)


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Builds in a folder of notes that lies apart from the game."""
    game = skirmish(tmp_path / "skirmish", files=BOOK)
    monkeypatch.chdir(write_files(tmp_path / "notes", {"party.csv": PARTY}))

    def run(notes, *options, name="friday.md", only="session", exit_code=0):
        write_files(tmp_path / "notes", {name: notes})
        result = rulepress("build", game, "--session", name, "--only", only, "--jobs", 1, *options)
        assert result.exit_code == exit_code, result.stderr
        return result

    return run


def pages(name="friday", game="skirmish", language="en"):
    path = ROOT.cwd() / "build" / game / language / "sessions" / f"{name}.pdf"
    return [" ".join(page.split()) for page in pdf_pages(path, "-layout")]


def picture(colour):
    Image.new("RGB", (40, 30), colour).save(data := io.BytesIO(), "PNG")
    return data.getvalue()


def test_the_gms_own_party_and_foes_fight(build, tmp_path):
    write_files(tmp_path / "notes", {"foes.csv": "name,size\nGhouls,9\n"})
    files = "--roster", "party.csv", "--foes", "foes.csv"
    notes = "# Friday\n\nIt is {{ win_chance('3 ghouls', fights=300) }}.\n\n::encounter 3 ghouls"
    build(f"{notes}\n\n::characters\n", *files, "--strict")
    (page,) = pages()
    win = int(odds(tmp_path / "skirmish", "3 ghouls", *files, "--fights", 300)["win"] * 100 + 0.5)
    assert f"It is ≈{win}%" in page and re.search(rf"≈{win}% ?±", page)
    assert "Ghouls 3 Hit points 18" in page and "Oswin 65% 40%" in page
    assert "Mira" not in page
    assert set(tree(tmp_path / "notes/build")) == {"index.html", "skirmish/en/sessions/friday.pdf"}


def test_an_encounter_keeps_to_one_page_with_its_heading(build):
    build("Word by word.\n\n" * 60 + "## Ambush\n\n::encounter Cave Ogre, 9 rats\n")
    first, second = pages()
    assert "Ambush" not in first and second.startswith("Ambush")
    for part in ("The heroes win", "Damage.", "Rats 9", "Who hits whom", "What the odds assume"):
        assert part in second


@pytest.mark.parametrize("rats", [35, 39])
def test_a_page_is_filled_before_an_encounter_runs_on_and_none_is_left_empty(build, rats):
    build(f"Word.\n\n## Ambush\n\n::encounter {rats} rats\n", "--strict")
    *_, last = pages()
    assert len(pages()) == 2 and f"Rats {rats} " in last and "What the odds assume" in last
    assert "The heroes win" in last


def test_a_very_large_encounter_runs_on(build):
    build("## Horde\n\n::encounter 130 rats\n", "--strict", "--paper", "letter")
    first, *others = pages()
    text = " ".join([first, *others])
    assert "Horde" in first and "Rats 1 " in first and others
    assert re.findall(r"Rats (\d+) Hit points", text) == [str(n) for n in range(1, 131)]
    assert all("Fighter State" in page for page in others if "Hit points" in page)
    assert "Sampled from 300 fights" in text


def test_foe_cards_follow_where_they_are_asked_for(build, tmp_path):
    build("::encounter 2 Cave Ogres, bandit; cards\n\n::encounter rats\n", "--strict")
    (sheet,) = (page.replace(" ", "") for page in pages("cards/friday"))
    for expected in ("CaveOgre×2", "Bandits", "Hitpoints", "20", "Damage.d8+2", "Damage.d8+1"):
        assert expected in sheet
    assert "Rats" not in sheet
    build("::encounter rats\n")
    assert not (tmp_path / "notes/build/skirmish/en/sessions/cards").exists()


def test_names_stay_text_however_long_or_strange(build, tmp_path):
    name = "<b>{{ 6 * 7 }}</b> & " + "Mountainous " * 12 + "Wyrm"
    write_files(tmp_path / "notes", {"foes.csv": f"name,hp,might,defence\n{name},119,1,10\n"})
    build("::encounter 2 wyrms; title: <i>*A*</i>\n", "--foes", "foes.csv", "--strict")
    assert "<i>*A*</i>" in pages()[0] and "<b>{{ 6 * 7 }}</b> & Mountainous" in pages()[0]


def test_links_give_the_handbooks_pages(build, tmp_path):
    links = "[cover](#cover), [[Taking cover]], [plot](#plot), [page {page}](2.md#cover)"
    run = build(f"{links}, [[Miller|him]], [her](a.md), [lost](#lost)\n", only="session,handbook")

    def page_of(words, book):
        texts = pdf_pages(tmp_path / f"notes/build/skirmish/en/{book}.pdf")
        return next(number for number, text in enumerate(texts, 1) if words in text)

    cover, plot = page_of("Duck", "handbook"), page_of("miller", "handbook-gm")
    assert (
        f"cover (Handbook, p. {cover}), Taking cover (Handbook, p. {cover}), "
        f"plot (Game Master’s Handbook, p. {plot}), page {cover}, him, her, lost"
    ) in pages()[0]
    assert re.findall(r"friday.md:1: warning: The link \"(\w+)", run.stderr) == ["lost"]


def test_notes_as_obsidian_and_windows_save_them(build, tmp_path):
    vault = {".obsidian/app.json": "{}", "art/Old map.png": picture("red")}
    write_files(tmp_path / "notes", vault | {"2026/img/a b.png": picture("blue")})
    notes = (
        "---\ntitle: Ночь\ntags: [gm]\n---\n# One\n![[Old map.png|300]]\n\n![](img/a%20b.png)\n\n"
        "> [!warning]- Trap\n> A ==deep== pit, {{ 2 + 3 }} m.\n> ::table nothing\n\n"
        "# Two\n- [ ] Buy dice\n\n::: if 1 == 2\nNever\n:::\n\n`::encounter x` <b>& co</b>\n"
    )
    saved = notes.replace("\n", "\r\n").encode("utf-16")
    run = build(saved, name="2026/night.md", exit_code=1)
    assert re.search(r'night.md:12: error: There is no table "nothing"', run.stderr)
    build(notes.replace("> ::table nothing\n", ""), "--strict", name="2026/night.md")
    expected = "Ночь One NOTE Warning: Trap A deep pit, 5 m. Two Buy dice ::encounter x & co"
    assert expected.replace(" ", "") in pages("night")[0].replace(" ", "")
    with pikepdf.open("build/skirmish/en/sessions/night.pdf") as pdf:
        images = [each for each in pdf.objects if isinstance(each, pikepdf.Stream)]
        assert sum(each.get("/Subtype") == "/Image" for each in images) == 2


def test_a_pack_follows_its_pictures_and_a_fault_leaves_the_last_one(build, tmp_path):
    out = tmp_path / "notes/build"
    write_files(tmp_path / "notes", {"map.png": picture("red"), "../far.png": picture("red")})
    build("![Map](map.png)\n")
    first = tree(out)
    assert "up to date" in build("![Map](map.png)\n").stderr
    for address in ("gone.png", "../far.png"):
        run = build(f"Text.\n\n![Map]({address})\n", exit_code=1)
        assert f'friday.md:3: error: There is no picture "{address}"' in run.stderr
    assert tree(out) == first
    write_files(tmp_path / "notes", {"map.png": picture("blue")})
    build("![Map](map.png)\n")
    assert tree(out) != first


def test_packs_outlast_later_builds_and_never_reach_the_site(build, tmp_path):
    out, game = tmp_path / "notes/build", tmp_path / "skirmish"
    secret = "The quiet miller drowned the old duke."
    build(f"Xyzzy. {secret}\n", "--roster", "party.csv", only="session,site")
    build(f"Plugh. {secret}\n", "--strict", name="saturday.md")
    (tmp_path / "notes/friday.md").unlink()
    assert rulepress("build", game, "--only", "site", "--jobs", 1, "--strict").exit_code == 0
    assert "Xyzzy" in pages()[0] and "Plugh" in pages("saturday")[0]
    for name, data in tree(out / "site").items():
        text = " ".join(pdf_pages(data)) if name.endswith(".pdf") else data.decode(errors="ignore")
        assert not re.search("(?i)xyzzy|plugh|friday|saturday|oswin", name + text)
    assert "sessions/friday.pdf" in (out / "index.html").read_text("utf-8")
    build("Anew.\n")
    assert "Anew" in pages()[0]


def test_a_game_without_fights_has_packs_but_no_encounters(tmp_path, monkeypatch):
    game = small_game(tmp_path / "small", {"notes/friday.md": "Reach {{ target }}.\n"})
    monkeypatch.chdir(game)
    command = "build", "--session", "notes/friday.md", "--only", "session", "--jobs", 1
    run = rulepress(*command)
    assert "not read" not in run.stderr and "Reach 7." in pages(game="small")[0]
    write_files(game, {"notes/friday.md": "::encounter Ada\n"})
    assert "friday.md:1: error: This game does not say how" in rulepress(*command).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--only session", "add --session FILE"),
        ("--foes party.csv", "add --session FILE"),
        ("--session a.md --only sheets", "session among what is built"),
        ("--session gone.md", "There is no such file"),
        ("--session old", "This is a folder"),
        ("--session a.docx", "not Markdown"),
        ("--session a.md --session old/A.md", "the same name"),
        ("--session ../skirmish/en/chapters/1.md", "which the players get"),
        ("--session empty.md --only session", "no Markdown text"),
    ],
)
def test_refusals(build, tmp_path, arguments, message):
    write_files(tmp_path / "notes", {"a.md": "A", "old/A.md": "B", "a.docx": "C", "empty.md": ""})
    run = rulepress("build", tmp_path / "skirmish", "--jobs", 1, *arguments.split())
    assert run.exit_code in (1, 2) and message in run.stderr
    assert not (tmp_path / "notes/build").exists()


def test_the_guides_example_in_both_languages(tmp_path, monkeypatch):
    notes, foes = (re.search(rf"(?s)```{kind}\n(.*?)```", GUIDE)[1] for kind in ("markdown", "csv"))
    # Laying out both handbooks for one page number would take most of this file's time.
    notes = notes.replace("(#squads)", "(#on-the-road)") + "\n::encounter 5 river pirates\n"
    monkeypatch.chdir(write_files(tmp_path, {"friday.md": notes, "foes.csv": foes}))
    _, *command = shlex.split(re.search(r"```sh\n(.*)", GUIDE)[1].replace("--lang en", ""))
    run = rulepress(*command, "--foes", "foes.csv", "--jobs", 1, "--paper", "letter", "--strict")
    assert run.exit_code == 0, run.stderr
    for language, parts in {
        "en": ["Watchmen (2 × 4)", "Damage. d6 + 3", "Tamsin Vale 74% 91% 84% 63%"],
        "ru": ["Стражники (2 × 4)", "Урон. к6 + 3", "Агата Вереск 74% 91% 84% 63%"],
    }.items():
        _, fight, pirates = pages(game="heroic-3d6", language=language)
        assert [part for part in [*parts, "19"] if part not in fight] == []
        assert "River pirates ×5" in pirates


def test_notes_take_sized_pictures_boxes_and_breaks(build, tmp_path):
    write_files(tmp_path / "notes", {"map.png": picture("teal")})
    build(
        '![Map](map.png){width=3cm .right credit="By Ann"}\n\nGo north. {.drop-cap}\n\n'
        "::: read-aloud\nThe door creaks.\n:::\n\n::: quote Meg\nRun.\n:::\n\n::page\n\nThe end.\n",
        "--strict",
    )
    first, second = pages()
    assert [words in first for words in ("By Ann", "— Meg", "{", ":::")] == [1, 1, 0, 0]
    assert second.startswith("The end.")
    (placed,) = placed_pictures(ROOT.cwd() / "build/skirmish/en/sessions/friday.pdf")
    assert placed.width == pytest.approx(30, abs=0.1)
