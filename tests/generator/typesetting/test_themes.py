"""Themes: the shipped ones in every document, a game's own, and the switches of ornament."""

import io
import re
import shutil

import fontpkg_spectral
import pikepdf
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageStat

from generator.book.markup.book import WEB
from generator.book.ornament import cover_picture
from generator.common.problems import Failure
from generator.game.model.theme import ThemeSpec
from generator.reading.games.game import load_game
from generator.typesetting.fonts import USUAL_FONTS
from generator.typesetting.paper import A4, A5, PrintOptions
from generator.typesetting.press import Press
from tests.generator.book.markup.support import rendered_game
from tests.generator.fights.support import skirmish
from tests.site_support import PHONE, axe_findings, build_pages, on_disk, sideways_scroll, visiting
from tests.support import (
    ROOT,
    SMALL_SYSTEM,
    handbook_of,
    manual_page,
    pdf_pages,
    rulepress,
    small_game,
    write_files,
)

FACES = {"classic": {"Spectral", "Alegreya"}, "zine": {"Pt-Sans", "Fira", "Plex"}}
OUR_FONT = r"-(text|headings|tables|labels|RP)\b|Rulepress"
BOXES = ("example Short", "note Mind", "formula", "read-aloud", "quote Ann", "sidebar Aside")
CHAPTER = (
    "# Броски\n\n*Жребий брошен.*\n\n## Съешь ещё → 5 ≥ 4\n\n- а\n  - б\n\n::table odds\n\n"
    + "".join(f"::: {box}\nЭтих мягких булок.\n:::\n\n" for box in BOXES)
)
BOOK = {"en/chapters/0-part.md": "# Игра {.part}\n", "en/chapters/1-rolls.md": CHAPTER}


def press_of(folder, layout, files=None, **options):
    game = load_game(small_game(folder, {"layout.yaml": layout, **(files or {})}))
    return Press(game, "en", PrintOptions(**options))


def pictures(pdf):
    return [page.render(scale=0.5).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf)]


def ink(picture):
    """From 0 for a blank page to 1 for a black one."""
    return 1 - ImageStat.Stat(picture.convert("L")).mean[0] / 255


def font_names(path):
    with pikepdf.open(path) as pdf:
        fonts = (each for each in pdf.objects if isinstance(each, pikepdf.Dictionary))
        return " ".join(str(font.BaseFont) for font in fonts if "/BaseFont" in font)


def faults(press):
    """All that is reported as the game's fonts and a book's styles are made."""
    press.print_styles("base.css", "handbook.css")
    return "\n".join(f"{p.place}: {p.cause} {p.fix}" for p in press.problems)


@pytest.mark.parametrize("theme", FACES)
def test_a_theme_restyles_every_document_and_ties_no_chapters(tmp_path, theme):
    game = small_game(tmp_path / "game", BOOK)
    only = "handbook,screen,handouts,sheets"
    options = ["--theme", theme, "--only", only, "--strict", "--jobs", 1]
    run = rulepress("build", game, *options, "--out", tmp_path / "out")
    assert (run.exit_code, "ties the chapters" in run.output) == (0, False), run.output
    made = tmp_path / "out/game/en"
    assert {face for face in FACES[theme] if face not in font_names(made / "handbook.pdf")} == set()
    titles = {"classic": "Spectral-headings", "zine": "Fira-Sans-Condensed-headings"}[theme]
    for name in ("handbook", "screen", "handouts", "sheet"):
        names = font_names(made / f"{name}.pdf")
        assert titles in names, name
        # Any other font would be one of this machine's.
        assert [n for n in names.split() if not re.search(OUR_FONT, n)] == []
    text = " ".join(pdf_pages(made / "handbook.pdf"))
    assert text.count("мягких") == len(BOXES)


@pytest.mark.parametrize("theme", FACES)
def test_the_ink_saver_leaves_white_pages_and_all_the_words(tmp_path, theme):
    press = press_of(tmp_path, f"theme: {theme}", BOOK, paper=A5, ink_saver=True)
    pdf = handbook_of(press).printed.pdf
    assert list(press.problems) == []
    for page in pictures(pdf):
        assert (page.getpixel((2, 2)), ink(page) < 0.1) == ((255, 255, 255), True)
    # White letters, left without their black ground, would still be in the text.
    assert "--on-solid:#ffffff" not in press.styles()


def test_a_drop_cap_keeps_clear_of_its_line_after_an_index_mark(tmp_path):
    chapter = "# Rolls\n\n[[= luck]] Decide" + " how hard the task is" * 9 + ".\n\n::index"
    press = press_of(tmp_path, "theme: classic", {"en/chapters/1-rolls.md": chapter}, paper=A5)
    assert "Luck, 3" in pdf_pages(handbook_of(press).printed.pdf)[2]
    assert list(press.problems) == []


@pytest.mark.usefixtures("one_browser")
@pytest.mark.parametrize("theme", FACES)
def test_the_site_is_accessible_in_light_and_dark_with_a_pale_accent(tmp_path, theme):
    layout = f'theme: {theme}\naccent: "#ffd400"'
    game = small_game(tmp_path / "game", {**BOOK, "layout.yaml": layout})
    with visiting(on_disk(build_pages(tmp_path / "out", game)), PHONE) as page:
        page.goto("game/en/rolls.html")
        assert (sideways_scroll(page), axe_findings(page)) == (0, [])
        page.click(".site-theme")
        assert axe_findings(page) == []


def test_the_clean_themes_file_says_what_the_defaults_are(tmp_path):
    assert press_of(tmp_path, "").theme == ThemeSpec(fonts=USUAL_FONTS)


def test_the_games_accent_fonts_and_styles_come_before_the_themes(tmp_path):
    font = min(ROOT.joinpath(*fontpkg_spectral.__path__).glob("files/*.ttf")).read_bytes()
    files = {"mine.ttf": font, "custom.css": "h2 { color: teal }"}
    layout = 'theme: zine\naccent: "#18628c"\nfonts: {headings: {regular: mine.ttf}}'
    press = press_of(tmp_path / "own", layout, files)
    assert (press.palette.accent, press.fonts.face("headings").data) == ("#18628c", font)
    assert press.styles("base.css", "handbook.css").endswith("h2 { color: teal }")
    assert press_of(tmp_path / "plain", "theme: zine").palette.accent == "#c8102e"


def test_figures_stand_on_the_line_even_where_no_style_reaches(tmp_path):
    face = press_of(tmp_path, "theme: classic").fonts.face("tables")
    font = TTFont(io.BytesIO(face.subset("0123456789")))
    depths = [font["glyf"][name].yMin for name in font.getBestCmap().values()]
    assert (len(depths), min(depths) > -30) == (10, True)


def test_titles_in_capitals_are_measured_as_capitals(tmp_path):
    fonts = press_of(tmp_path, "theme: zine").fonts
    assert fonts.width("Illicit", 10, "headings") == fonts.width("ILLICIT", 10, "headings")
    assert fonts.width("Illicit", 10) < fonts.width("ILLICIT", 10)


def test_an_ejected_theme_is_the_same_until_it_is_changed_and_may_be_renamed(tmp_path):
    def styles(name):
        press = press_of(tmp_path, f"theme: {name}")
        return press.print_styles("base.css", "handbook.css", "cover.css"), list(press.problems)

    shipped = styles("classic")
    assert rulepress("eject", tmp_path, "themes/classic").exit_code == 0
    assert "has this already" in rulepress("eject", tmp_path, "classic").output
    shutil.move(tmp_path / "themes/classic", tmp_path / "themes/tomb")
    assert styles("tomb") == styles("themes/Tomb/") == shipped
    write_files(tmp_path, {"themes/classic/book.css": "h2 { color: teal }"})
    changed, _ = styles("classic")
    assert ("teal" in changed, ".cover::before" in changed) == (True, True)


def test_the_manuals_theme_loads(tmp_path):
    (example,) = re.findall(r"```yaml\n(colours:.*?)```", manual_page("themes"), re.DOTALL)
    font = min(ROOT.joinpath(*fontpkg_spectral.__path__).glob("files/*.ttf")).read_bytes()
    files = {"themes/tomb/theme.yaml": example, "themes/tomb/Mine.ttf": font}
    press = press_of(tmp_path, "theme: tomb", files)
    assert (faults(press), press.palette.cover_ink) == ("", "#b8923f")


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("book.css", "@import 'more.css';", "book.css:1: @import is left out"),
        ("book.css", "p { background: url(https://example.invalid/a.png) }", "is not fetched"),
        ("book.css", "p { background: url(../../system.yaml) }", "lies outside"),
        ("book.css", "p { background: url(gone.svg) }", 'There is no file "gone.svg"'),
        ("theme.yaml", "fonts: {text: {regular: theme.yaml}}", "is not a font"),
        ("theme.yaml", "fonts: {text: {size: 90}}", "This family has no font"),
        ("theme.yaml", "fonts: {text: {package: fontpkg-x0, bold: a}}", "is not installed"),
        (
            "theme.yaml",
            "fonts: {text: {package: fontpkg-spectral, bold: Spectral-Bolt.ttf}}",
            'Did you mean "Spectral-Bold.ttf"',
        ),
        ("theme.yaml", 'colours: {page: "#101010"}', "theme.yaml:1: With #101010 as `page`"),
        ("theme.yaml", "cover: {ground: ink, ink: ink}", "can hardly be seen"),
    ],
)
def test_a_themes_faults_are_named(tmp_path, file, text, message):
    assert message in faults(press_of(tmp_path, "theme: tomb", {f"themes/tomb/{file}": text}))


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"layout.yaml": "theme: clasic"}, 'There is no theme "clasic". Did you mean "classic"?'),
        ({"layout.yaml": "theme: ../zine"}, "There is no theme"),
        ({"layout.yaml": "cover: {fill: true}"}, "Only a picture can fill the cover"),
        ({"themes/clean/theme.yaml": "fonts: {text: {package: os}}"}, "is no package of fonts"),
        ({"themes/clean/theme.yaml": "colours:\n  page: #fff\n"}, "theme.yaml:2"),
        ({"themes/clean/books.css": ""}, 'This file is not read. Did you mean "book.css"?'),
    ],
)
def test_check_reports_a_wrong_theme(tmp_path, files, message):
    run = rulepress("check", small_game(tmp_path, files), "--strict")
    assert (run.exit_code, message in " ".join(run.output.split())) == (1, True), run.output


def test_a_theme_cannot_be_a_link_out_of_the_game(tmp_path):
    write_files(tmp_path, {"elsewhere/book.css": "", "game/themes/.keep": ""})
    (tmp_path / "game/themes/tomb").symlink_to(tmp_path / "elsewhere")
    with pytest.raises(Failure):
        press_of(tmp_path / "game", "theme: tomb")


def test_a_house_rule_inherits_the_theme_unless_it_replaces_a_stylesheet(tmp_path):
    small_game(tmp_path / "base", {"layout.yaml": "theme: zine"})
    ours = write_files(tmp_path / "ours", {"system.yaml": "format: 1\nextends: ../base\n"})
    assert load_game(ours).theme.name == "zine"
    assert rulepress("eject", ours, "templates/styles/tables.css").exit_code == 0
    kept = load_game(ours)
    assert (kept.theme.name, [slip.severity for slip in kept.slips]) == ("clean", ["notice"])
    chosen = load_game(write_files(ours, {"layout.yaml": "theme: zine"}))
    assert (chosen.theme.name, chosen.slips) == ("zine", [])


def test_an_encounter_in_a_book_is_set_small_only_to_keep_to_a_page(tmp_path):
    def classes(foes):
        chapter = {"en/chapters/1.md": f"# Fights\n\n::encounter {foes}\n"}
        game = load_game(skirmish(tmp_path / foes, "fight: {samples: 200}", files=chapter))
        html = str(handbook_of(Press(game, "en")).print_html(A5))
        return re.search(r'<div[^>]* class="(encounter[ "][^>]*)', html)[1]

    assert ("dense" in classes("1 bandit"), "dense" in classes("14 bandits")) == (False, True)


def chapter_faces(folder, layout, dice="2d6"):
    """What each chapter's dice show, after a foreword and before an appendix."""
    headings = ["# Foreword {.plain}", *(f"# C{n}" for n in range(19)), "# Notes {.appendix}"]
    files = {
        "en/chapters/1-rolls.md": "\n\nText.\n\n".join(headings),
        "system.yaml": SMALL_SYSTEM.replace("2d6", dice),
    }
    html = str(handbook_of(press_of(folder, layout, files)).print_html(A4))
    titles = re.findall(r'class="dice".*?<title>(.*?)</title>', html)
    return [[int(face) for face in re.findall(r"\d+", title)] for title in titles]


def test_the_dice_at_a_title_add_up_to_the_chapters_number(tmp_path):
    shown = chapter_faces(tmp_path / "d6", "")
    assert [sum(faces) for faces in shown] == list(range(1, 20))
    assert (shown[6], shown[17], shown[18]) == ([6, 1], [6, 6, 6], [19])
    assert chapter_faces(tmp_path / "d20", "", "d20") == [[n] for n in range(1, 20)]
    assert chapter_faces(tmp_path / "off", "chapter_dice: false") == []


def test_without_table_numbers_a_reference_gives_the_title(tmp_path):
    files = {
        "layout.yaml": "table_numbers: false",
        "en/labels.yaml": "title: Game\ntables: {odds: Your odds}",
        "en/chapters/1-rolls.md": "# R\n\nSee [](#table-odds), or [{number}](#table-odds).\n\n"
        "::table odds",
    }
    result = rendered_game(small_game(tmp_path, files))
    assert "See Your odds (%), or Your odds (%)." in result.text
    assert (result.messages, "Table" in result.text) == ([], False)


@pytest.mark.parametrize(
    ("theme", "title"), [("clean", True), ("classic", False), ("zine", False), ("zine", True)]
)
def test_a_picture_fills_the_cover_with_or_without_the_title(tmp_path, theme, title):
    Image.new("RGB", (30, 20), "#0000ff").save(picture := io.BytesIO(), "PNG")
    layout = f"theme: {theme}\ncover: {{image: a.png, fill: true, title: {str(title).lower()}}}"
    press = press_of(tmp_path, layout, {"a.png": picture.getvalue()}, paper=A5)
    cover, contents, *_ = pictures(handbook_of(press).printed.pdf)
    inner = cover.crop((1, 1, cover.width - 1, cover.height - 1))
    shares = {colour: n / inner.width / inner.height for n, colour in inner.getcolors(99999)}
    assert list(press.problems) == []
    assert 0.6 < shares[0, 0, 255] < 0.95 if title else shares == {(0, 0, 255): 1}
    assert (0, 0, 255) not in dict(map(reversed, contents.getcolors(99999)))


@pytest.mark.parametrize("scale", [1, 3, 6])
def test_the_classic_frame_is_whole_in_pdfium_at_any_zoom(tmp_path, scale):
    """Chrome's viewer misplaces a stroke that is stretched far, as a frame's sides are."""
    book = pypdfium2.PdfDocument(handbook_of(press_of(tmp_path, "theme: classic")).printed.pdf)
    cover = book[0].render(scale).to_pil().convert("L")
    width, height = cover.size
    edge = width // 10
    top = cover.crop((width * 2 // 5, 0, width * 3 // 5, edge))
    foot = cover.crop((width * 2 // 5, height - edge, width * 3 // 5, height))
    left = cover.crop((0, height // 2, edge, height * 3 // 5))
    right = cover.crop((width - edge, height // 2, width, height * 3 // 5))
    gilt = [ImageStat.Stat(side).mean[0] for side in (top, foot, left, right)]
    assert max(gilt) - min(gilt) < 2


@pytest.mark.parametrize(
    ("system", "layout", "has_totals"),
    [("format: 1", "", False), ("format: 1", "cover: {dice: 2d6}", True), (SMALL_SYSTEM, "", True)],
    ids=["no dice", "the cover's dice", "a check's dice"],
)
def test_a_cover_shows_odds_only_for_dice_that_the_game_has(tmp_path, system, layout, has_totals):
    files = {"system.yaml": system, "en/chapters/1.md": "# One\n\nWords.\n"}
    press = press_of(tmp_path, f"theme: clean\n{layout}", files)
    picture = str(cover_picture(press, 400, 280, WEB))
    assert "<path" in picture
    assert (">12<" in picture) == has_totals
