"""The cards of a game's kinds and of a party, read back from their PDFs."""

import io
import re
import shutil
from itertools import pairwise

import pytest
from PIL import Image
from pypdfium2 import raw

from generator.common.problems import Problems
from generator.documents.aids.card_files import member_cards
from generator.documents.aids.card_printing import print_cards
from generator.game.model.card_sizes import card_size
from generator.game.secrets import is_secret
from generator.pipelines.build.secrets import survey
from generator.reading.games.game import load_game
from generator.typesetting.press import Press
from tests.generator.documents.aids import support
from tests.generator.documents.aids.support import (
    MM,
    cards,
    cuts,
    letters,
    pages_of,
    spelt,
    text_of,
)
from tests.generator.fights.support import skirmish
from tests.site_support import build_pages
from tests.support import ROOT, job_of, manual_page, pdf_pages, rulepress, write_files

PARTY = """
characters:
  - name: Ida <b>
    might: 9
    spells: [Grasping Mire, {spell: Granny's Curse, cost: 7, range: Earshot}, Last Word]
    pack: [{item: Torch, count: 3}]
  - {name: Bram, might: 4, pack: [Boar spear]}
"""
SECRET_SPELL = "---\nlevel: 9\ngm: true\n---\nWhoever hears it forgets their own mother.\n"


def fen(folder, files=None, decks=""):
    """The sample game in English alone."""
    game = shutil.copytree(ROOT / "tests/generator/kinds/game", folder / "fen")
    shutil.rmtree(game / "ru")
    system = (game / "system.yaml").read_text("utf-8").replace("[en, ru]", "[en]")
    layout = {"layout.yaml": f"handouts:\n  cards:\n    {decks}\n"} if decks else {}
    return write_files(game, {"system.yaml": system, **layout, **(files or {})})


def run(game, *options):
    out = game.parent / "out"
    options = ("--only", "cards", "--jobs", 1, "--strict", "--out", out, *options)
    return rulepress("build", game, *options), out / game.name / "en"


def built(game, *options):
    result, folder = run(game, *options)
    assert result.exit_code == 0, result.output
    return folder


def only(deck):
    """So that no time goes on the decks that a game gets by default."""
    sources = ["monsters", "spells", "gear", "characters", "characters.spells", "characters.pack"]
    off = (f"off{n}: {{of: {each}, copies: 0}}" for n, each in enumerate(sources))
    return "\n    ".join([deck, *off])


def fronts(pdf, step=2):
    return [spelt(face) for page in pages_of(pdf)[::step] for face in cards(page)]


def png(colour, size=(3000, 2000)):
    Image.new("RGB", size, colour).save(data := io.BytesIO(), "png")
    return data.getvalue()


@pytest.fixture(scope="module")
def plain(tmp_path_factory):
    """With nothing said of cards."""
    folder = tmp_path_factory.mktemp("plain")
    write_files(folder, {"party.yaml": PARTY})
    game = fen(folder, {"en/spells/Last Word.md": SECRET_SPELL})
    return built(game, "--roster", folder / "party.yaml")


def test_each_kind_gets_a_deck_with_no_layout(plain):
    faces = fronts(plain / "cards.pdf")
    names = "Wolf DireWolf GiantRat BarrowWight MarshLight GraspingMire Rope Torch Boarspear"
    assert len(faces) == len(names.split())
    assert all(face.startswith(name) for face, name in zip(faces, names.split(), strict=True))
    assert "HPArmourDamageSizeThreat1412d6Large16" in faces[1]
    assert "Fleesat7hitpoints" in faces[1]
    assert "MarshLightthawsit" in faces[5]
    bookmarks = support.pypdfium2.PdfDocument(plain / "cards.pdf").get_toc()
    assert [each.get_title() for each in bookmarks] == ["Monsters", "Spells", "Gear"]


def test_secret_entries_and_passages_are_only_on_the_gms_cards(plain):
    secret = text_of(plain / "cards-gm.pdf")
    public = " ".join(text_of(f) for f in plain.rglob("*.pdf") if f.name != "cards-gm.pdf")
    for words in ("Fen Hag", "kettle", "true name", "forgets"):
        assert (words in secret, words in public) == (True, False)
    assert [face[:6] for face in fronts(plain / "cards-gm.pdf")] == ["Barrow", "FenHag", "LastWo"]


def test_a_character_gets_only_their_own_cards_with_what_is_unlisted(plain):
    hero, mire, curse, secret, torch = fronts(plain / "cards" / "Ida b.pdf")
    assert hero.startswith("Ida<b>Might9")
    assert "Thegroundturnstomud" in mire
    assert curse == "Granny'sCurseCost7Range.EarshotIDA<B>·SPELLS"
    assert secret == "LastWordCost18IDA<B>·SPELLS"
    assert "Count" in torch
    assert "3IDA" in torch
    bram = fronts(plain / "cards" / "Bram.pdf")
    assert [face[:4] for face in bram] == ["Bram", "Boar"]
    assert fronts(plain / "party-cards.pdf") == [hero, mire, curse, secret, torch, *bram]
    assert "Bram: cards" in (plain.parent.parent / "index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("size", "paper", "millimetres"),
    [("poker", "letter", (63, 88)), ("tarot", "a4", (70, 120)), ("2 x 3 in", "a4", (50.8, 76.2))],
)
def test_each_back_lies_behind_its_own_front(tmp_path, size, paper, millimetres):
    colours = {f"Thing{n}": (50 * n, 200 - 40 * n, 90) for n in range(5)}
    files = {f"art/{name}.png": png(colour, (40, 60)) for name, colour in colours.items()}
    files["en/gear.yaml"] = "".join(f"{n}: {{picture: art/{n}.png}}\n" for n in [*colours])
    files["en/chapters/01-lists.md"], files["en/roster.yaml"] = "# Fen\n", "characters: []"
    game = fen(tmp_path, files, only(f"gear: {{of: gear, size: {size}, back: picture}}"))
    pages, seen = pages_of(built(game, "--paper", paper) / "cards.pdf"), []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        across, down = cuts(front)
        for edges, length in zip((across, down), millimetres, strict=True):
            assert {round(b - a - length) for a, b in pairwise(edges)} == {0}
            assert edges[-1] - edges[0] == pytest.approx(length * (len(edges) - 1), abs=0.15)
        # Held up to the light, the back is seen from behind.
        behind = back.render(10 / MM).to_pil().convert("RGB").transpose(Image.FLIP_LEFT_RIGHT)
        for face in cards(front):
            left, top = (
                max(x for x in across if x < face[0].x),
                max(y for y in down if y < face[0].y),
            )
            edges = left, top, left + millimetres[0], top + millimetres[1]
            card = behind.crop([round(10 * edge) for edge in edges])
            x0, y0, x1, y1 = card.convert("L").point(lambda grey: grey < 240).getbbox()
            borders = [x0, y0, card.width - x1, card.height - y1]
            assert max(borders) - min(borders) <= 3  # tenths of a millimetre
            seen.append(spelt(face)[:6])
            middle = card.getpixel((card.width // 2, card.height // 2))
            assert middle == pytest.approx(colours[seen[-1]], abs=6)
    assert seen == list(colours)


def test_no_word_is_lost_or_leaves_its_card(tmp_path):
    numbers = iter(range(10**4))

    def words(count):
        return " ".join(f"w{next(numbers)}w" for _ in range(count))

    text = f"{words(60)} **{words(70)}**\n\n### {words(2)}\n\n"
    text += "".join(f"1. {words(14)}\n" for _ in range(9))
    text += "\n| Roll | Omen |\n|-|-|\n" + "".join(f"| - | {words(2)} |\n" for _ in range(40))
    text += f"\n::: example\n{words(90)}\n:::\n\n{'Q' * 700}\n"
    files = {"en/spells/Saga.md": f"---\nlevel: 8\n---\n{text}"}
    deck = "long: {of: spells, where: level == 8, size: bridge, back: false}"
    pdf = built(fen(tmp_path, files, only(deck))) / "cards.pdf"
    faces = fronts(pdf, step=1)
    assert [int(n) for n in re.findall(r"w(\d+)w", "".join(faces))] == list(range(next(numbers)))
    assert "".join(faces).count("Q") == 700
    for number, face in enumerate(faces, 1):
        assert face.startswith("Sagacontinued" if number > 1 else "SagaLevel")
        assert f"·{number}/{len(faces)}" in face
    assert re.findall(r"(?m)^(\d)\.", "\n".join(pdf_pages(pdf))) == list("123456789")
    assert sum("RollOmen" in face for face in faces) > 1
    assert min(letter.size for page in pages_of(pdf) for letter in letters(page)) >= 7


def test_deck_is_picked_sorted_and_copied_and_its_blocks_see_the_entry(tmp_path):
    blocks = "[{stats: [hp, {value: 'monsters[foe].hp * 2', label: twice}]}]"
    deck = (
        "big: {each: {foe: monsters}, where: hp > 6, sort: -hp, copies: 2, blocks: " + blocks + "}"
    )
    game = fen(tmp_path, decks=only(deck))
    with (game / "en/labels.yaml").open("a") as labels:
        labels.write("blocks: {twice: Twice, big: Big game}\n")
    faces = fronts(built(game) / "cards.pdf")
    assert [face[:4] for face in faces] == ["Barr", "Barr", "Dire", "Dire"]
    assert "14Hitpoints28Twice" in faces[2]
    assert faces[2].endswith("BIGGAME")


def test_a_photograph_is_scaled_to_its_card_and_a_long_name_is_kept_whole(tmp_path):
    name = "The " + " ".join(["Very"] * 25) + " Old Map"
    gear = f"Rope: {{}}\nTorch: {{price: 1}}\n{name}: {{price: 9, picture: art/map.png}}"
    files = {"art/map.png": png("teal"), "en/gear.yaml": gear}
    deck = "maps: {of: gear, where: price == 9, back: art/map.png}"
    front, back = pages_of(built(fen(tmp_path, files, only(deck))) / "cards.pdf")
    [image] = front.get_objects([raw.FPDF_PAGEOBJ_IMAGE])
    assert image.get_px_size() == (744, 496)
    assert name.replace(" ", "") in spelt(letters(front))
    assert back.render(1).to_pil().getpixel((480, 170))[:3] == pytest.approx((0, 128, 128), abs=4)


@pytest.mark.parametrize(
    ("deck", "public", "secret"),
    [
        ("", [], ["Wolf", "Dire", "Gian", "Barr", "FenH"]),
        ("{of: monsters, size: mini}", [], ["Wolf", "Dire", "Gian", "Barr", "FenH"]),
        ("{of: monsters, where: hp < 7}", ["Wolf", "Gian"], []),
        ("{of: monsters, where: hp < 7, gm: true}", [], ["Wolf", "Gian"]),
    ],
)
def test_a_deck_gives_away_only_what_it_picks_of_a_gms_bestiary(tmp_path, deck, public, secret):
    system = "format: 1\nlookups: {sizes: [small, medium, large]}\nkinds:\n  monsters:\n    fields:"
    system += " {hp: number, armour: number, damage: dice, size: {of: sizes}, tags: list, "
    files = {
        "system.yaml": system + "text: long_text}",
        "en/chapters/1.md": "# Fen\n\n## Foes {.gm}\n\n::entries monsters\n",
        "en/labels.yaml": "title: Fen\nfields: {text: Description}",
        "layout.yaml": f"handouts: {{cards: {{foes: {deck}}}}}" if deck else "{}",
    }
    game, sample = write_files(tmp_path / "fen", files), ROOT / "tests/generator/kinds/game"
    shutil.copytree(sample / "art", game / "art")
    shutil.copy(sample / "en/monsters.csv", game / "en")
    out = built(game)
    for name, wanted in (("cards.pdf", public), ("cards-gm.pdf", secret)):
        assert ([f[:4] for f in fronts(out / name)] if (out / name).exists() else []) == wanted
    known = survey(load_game(game, {}), Problems()).secrets
    assert is_secret(("lookups", "monsters", "Dire Wolf"), frozenset(known))


def test_a_game_without_kinds_has_cards_of_a_roster_its_foes_and_a_lookup_with_backs(tmp_path):
    roster = write_files(tmp_path, {"party.csv": "Name,Might\nUna,3\nVic,5\n"}) / "party.csv"
    foes = "characters: [{name: Orc, might: 1}, {name: Lich, might: 6, gm: true}]"
    layout = "handouts: {cards: {foes: {of: foes}, omens: {each: {omen: 1..2}, back: true}}}"
    files = {"en/foes.yaml": foes}
    out = support.built(tmp_path, "cards,handouts", "--roster", roster, layout=layout, files=files)
    assert fronts(out / "party-cards.pdf") == [
        "UnaMight3Hp10CHARACTERS",
        "VicMight5Hp12CHARACTERS",
    ]
    assert fronts(out / "cards.pdf") == ["OrcMight1Hp8FOES", "1OMENS", "2OMENS"]
    assert [face[:4] for face in fronts(out / "cards-gm.pdf")] == ["Lich"]
    assert "OMENS" not in text_of(out / "handouts.pdf")
    assert not (out / "cards").exists()


def test_empty_cards_asks_for_none(tmp_path):
    game = fen(tmp_path, {"layout.yaml": "handouts: {cards: {}}"})
    assert list(built(game).parent.parent.rglob("*.pdf")) == []


def test_any_members_can_be_printed_as_cards(tmp_path):
    job = job_of(
        Press(load_game(fen(tmp_path, decks="big: {of: monsters, size: tarot}"), {}), "en")
    )
    wolf, *_, wight, _ = job.gm_press.words.edition.entries["monsters"]
    deck = member_cards(job, [wight, wolf, wolf], for_gm=True)
    [output] = print_cards(job.gm_press, "foes.pdf", "Foes", [deck])
    faces = fronts(output.data)
    assert [face[:4] for face in faces] == ["Barr", "Wolf", "Wolf"]
    assert "truename" in faces[0]
    assert len(cuts(pages_of(output.data)[0])[0]) == 3


@pytest.mark.parametrize(
    ("deck", "message"),
    [
        ("{of: monstres}", 'no "monstres" to make cards of. Did you mean'),
        ("{of: sizes}", "Write each: {row: sizes}"),
        ("{of: characters.might}", 'no "characters.might"'),
        ("{of: characters, gm: true}", "for the players"),
        ("{of: gear, each: {n: 1..2}}", "both `of` and `each`"),
        ("{of: gear, size: huge}", "not a size of card"),
        ("{of: gear, size: 3 x 5}", "write `in` after inches"),
        ("{of: gear, back: art/none.png}", 'no file "art/none.png"'),
        ("{of: gear, back: [1]}", "no back for a card"),
        ("{of: gear, sort: prize}", 'no field "prize"'),
        ("{of: gear, where: prize > 1}", "prize"),
        ("{each: {foe: {of: monsters, values: [Fen Hag]}}}", "for the GM only"),
    ],
)
def test_a_faulty_deck_is_named_by_its_line(tmp_path, deck, message):
    result = rulepress("check", fen(tmp_path, decks=f"mine: {deck}"))
    said = " ".join(result.output.split())
    assert result.exit_code == 1
    assert re.search(rf"layout\.yaml:3.*{re.escape(message)}", said), said


@pytest.mark.parametrize(
    "written", ["Tarot", "70x120", "70 × 120 mm", "70mm X 120mm", "7 х 12 см", "7,0 * 12.0 cm"]
)
def test_a_size_is_read_as_people_write_it(written):
    assert card_size(written) == (70, 120)


def test_the_layouts_of_the_docs_pick_what_they_say(tmp_path):
    decks, own = re.findall(r"```yaml\n(.*?)```", manual_page("cards"), re.S)
    out = built(fen(tmp_path, {"layout.yaml": decks + own.partition("cards:\n")[2]}))
    assert [face[:4] for face in fronts(out / "cards.pdf")] == [
        "Mars",
        "Gras",
        "Wolf",
        "Dire",
        "Gian",
    ]
    assert [face[:4] for face in fronts(out / "cards/Edda.pdf")] == ["Mars", "Edda"]


def test_a_character_with_a_gm_mark_gets_no_card_and_stops_no_build(tmp_path):
    party = 'characters: [{name: Una, notes: "::: gm\\nShe is the heir.\\n:::"}, {name: Vic}]'
    roster = write_files(tmp_path, {"party.yaml": party}) / "party.yaml"
    result, out = support.build(tmp_path, "cards", "--roster", roster)
    assert (result.exit_code, "gets none" in " ".join(result.output.split())) == (0, True)
    assert [face[:3] for face in fronts(out / "party-cards.pdf")] == ["Vic"]


def test_an_entrys_encounter_is_a_line_on_its_card_and_in_its_list(tmp_path):
    rooms = "Den: {text: '::encounter 3 bandits; title: Ambush'}"
    kind = "{fight: {samples: 200}, kinds: {rooms: {fields: {text: long_text}}}}"
    game = skirmish(tmp_path / "skirmish", kind, files={"en/rooms.yaml": rooms})
    assert "DenAmbush:3banditsROOMS" in fronts(built(game) / "cards.pdf")
    page = build_pages(tmp_path / "web", game) / "skirmish/en/list-rooms.html"
    assert "Ambush: 3 bandits" in page.read_text("utf-8")
