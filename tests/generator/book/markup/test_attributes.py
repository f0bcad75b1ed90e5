"""An author's classes, boxes, breaks and drop caps, and attributes that do nothing."""

import random
import re
from html.parser import HTMLParser

import pytest

from tests.generator.book.markup.support import rendered
from tests.pictures import picture

FILES = {"custom.css": ".eerie, .Loud, .own-cover { color: red }", "p.png": picture(80, 40)}
TABLE = "| a | b |\n|-|-|\n| 1 | 2 |"


@pytest.mark.parametrize(
    ("source", "html"),
    [
        ("Words. {.eerie}", '<p class="eerie">Words.</p>'),
        ("Words.\n{: .eerie .Loud}", '<p class="eerie Loud">Words.</p>'),
        ('Words.{: class="eerie"}', '<p class="eerie">Words.</p>'),
        ("Words. {.CENTER}", '<p class="center">Words.</p>'),
        ("Words. {.cover}", '<p class="own-cover">Words.</p>'),
        ("## Head {.eerie #h}", '<h2 class="eerie" id="h">'),
        ("## *Head*{#h}", '<h2 id="h"><em>Head</em></h2>'),
        ("A [*few* words]{.eerie} on", 'A <span class="eerie"><em>few</em> words</span> on'),
        ("A [word]{#w}", '<span id="w">word</span>'),
        ("A **word**{.eerie}", '<p>A <span class="eerie"><strong>word</strong></span></p>'),
        ("A [word] {x=1} and `c`{x=1}", "A [word] {x=1} and <code>c</code>{x=1}"),
        ("- one\n- two\n{.eerie}", '<ul class="eerie">'),
        ("> One.\n{.eerie}", '<blockquote class="eerie">'),
        ("---\n{.eerie}", '<hr class="eerie">'),
        (f"{TABLE}\n{{.eerie #t1}}", '<div class="figure eerie" id="t1">'),
        (f"::caption C {{.eerie}}\n\n{TABLE}\n{{: #t1}}", '<div class="figure eerie" id="t1">'),
        ("::table odds {.eerie}", '<div class="figure eerie" id="table-odds">'),
        ("::table odds {#mine}", '<div class="figure" id="mine">'),
        ("::character Ada {.eerie}", '<div class="profile whole eerie"'),
        (
            "::: note Mind {.eerie}\nIt.\n:::",
            'whole eerie"><p class="box-title"><span class="tag">',
        ),
        (
            "::: {.eerie}\nOne.\n\nTwo.\n:::",
            '<div class="block eerie"><p>One.</p><p>Two.</p></div>',
        ),
        ('<div class="eerie">Box</div>', '<div class="block eerie"><p>Box</p></div>'),
        ('<div class="eerie">\n\n*a*\n\n<div>b</div>\n</div>\n\nc', "<p>b</p></div><p>c</p>"),
        ('<p class="eerie">One<p>Two', '<p class="eerie">One</p><p>Two'),
        ('A <span class="eerie">word</span> on', '<span class="eerie">word</span> on'),
        (f'::caption C\n<div class="eerie">\n\n{TABLE}\n\n</div>', '<div class="figure eerie"'),
        (f"::caption C\n\n{TABLE}\n{{: .sidebar}}", '<div class="box sidebar"><div class="figure"'),
        (
            "::caption C\n\nSee ![](p.png){.center}",
            '<p class="caption"><b>Figure 1.1</b> C</p><img',
        ),
        ("![](p.png){#x height=35%}\n\n[up](#x)", ' id="x"><img'),
        ("See ![A](p.png){#x} and [up](#x)", 'alt="A" id="x">'),
        ("::caption C\n![](p.png){#x}\n\n[](#x)", '<a class="reference" href="#x">Figure'),
        ("::: read-aloud\nHush.\n:::", '<div class="box read-aloud whole"><p>Hush.</p></div>'),
        ("Hush. {.read-aloud}", '<div class="box read-aloud whole"><p>Hush.</p></div>'),
        ("::: quote — *Old* Meg\nHush.\n:::", '</p><p class="box-source"><em>Old</em> Meg</p>'),
        ("::: sidebar Salt\nIt.\n:::", 'sidebar whole"><p class="box-title">Salt</p><p>It.</p>'),
        ("::: box spell A ward\nIt.\n:::", 'box own whole spell"><p class="box-title">A ward</p>'),
        ("a\n::page\nb", '<p>a</p><div class="page-break"></div><p>b</p>'),
        ("a\n\\page\nb", '<p>a</p><div class="page-break"></div><p>b</p>'),
        ('a\n\n<div style="break-before: page"></div>\n\nb', '<div class="page-break"></div><p>b'),
        ("a\n\n::column\n\nb", '<p>a</p><div class="column-break"></div><p>b</p>'),
        (
            "::: note N\na\n::page\nb\n:::",
            '<p>a</p></div><div class="page-break"></div><div class="box',
        ),
        ("::: note\n![](p.png){.foot}\n\na\n:::", '<p>a</p></div><figure class="picture foot'),
        ("Once. {.drop-cap}", '<p class="drop-cap"><span class="initial">O</span>nce.</p>'),
        ("*«Ёж»* тут. {.drop-cap}", '<em><span class="initial">«Ё</span>ж»</em>'),
    ],
)
def test_what_reaches_the_html(tmp_path, source, html):
    result = rendered(tmp_path, source, FILES)
    assert html in result.html
    assert result.messages == []


@pytest.mark.parametrize(
    ("source", "cause", "fix"),
    [
        ("Words. {.unstyled}", "No style names the class .unstyled", "custom.css"),
        ("![](p.png){.rigth}", "No style names the class .rigth", '"right"'),
        ("Words. {.plate}", ".plate does nothing here", "a picture"),
        ("## Head {.part}", ".part does nothing here", "# heading"),
        ("Words. {.chapter}", "called .own-chapter", ".own-chapter"),
        ("[a](https://example.org){: target=_blank} on", '"target" does nothing', "Remove"),
        ('<p style="color: red">Red</p>', '"style" does nothing', "custom.css"),
        ("Some {: .eerie} words", "follows nothing", "[words]{.class}"),
        ("![](p.png){widht=3cm}", '"widht" does nothing to a picture', '"width"'),
        ("![](p.png){width=3cm right}", '"right" does nothing to a picture', '".right"'),
        ("![](p.png){width=3em}", '"width=3em" is not a size', "mm, cm"),
        ("![](p.png){width=0}", "is not a size", "1% to 100%"),
        ("![](p.png){height=300cm}", "is not a size", "2,000 mm"),
        ("![](p.png){.plate width=5cm}", "The page decides the width", "Remove"),
        ("![](p.png){.left .right}", "both .left and .right", "Remove"),
        ("| a |\n|-|\n| ![](p.png){.right} |", ".right does nothing to a picture here", "own"),
        ("- ![](p.png){.plate}", "cannot be .plate here", "list"),
        ("- a\n\n  ::page\n- b", "does nothing in a list", "unindented"),
        ("1066 was bad. {.drop-cap}", "gets no drop cap", "Reword"),
        ('<div class="eerie">\n\nOpen.', "class of this <div> does nothing", "Close"),
    ],
)
def test_an_attribute_that_does_nothing_gets_one_notice(tmp_path, source, cause, fix):
    (problem,) = rendered(tmp_path, source, FILES).problems
    assert problem.severity == "notice"
    assert cause in problem.cause
    assert fix in problem.fix


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("::: box\nIt.\n:::", "no kind"),
        ('::: box a"b\nIt.\n:::', "no kind"),
        ("::page 2", "nothing"),
    ],
)
def test_a_faulty_line_is_an_error(tmp_path, source, cause):
    (problem,) = rendered(tmp_path, source).problems
    assert (problem.severity, problem.place.line) == ("error", 3)
    assert cause in problem.cause


@pytest.mark.parametrize(
    ("written", "credit"),
    [
        ('"“Dusk”, Ann Lee"', "“Dusk”, Ann Lee"),
        ('"«Закат», Анна"', "«Закат», Анна"),
        ("«Студия «Луч»»", "Студия «Луч»"),
        ('"Ann Lee” width="50%"', "Ann Lee"),
    ],
)
def test_a_credit_may_quote_a_title(tmp_path, written, credit):
    result = rendered(tmp_path, f"![](p.png){{credit={written} .center}}", FILES)
    assert (result.text, result.messages) == (f"T {credit}", [])


@pytest.mark.parametrize("mark", ["{gm}", "{gm only}", "{gm: true}", "{gm=yes}"])
def test_a_misspelt_gm_mark_is_never_called_idle(tmp_path, mark):
    result = rendered(tmp_path, f"## Plot {mark}\n\nHush.")
    [(_, cause)] = result.messages
    assert (result.text, "is taken for a GM mark" in cause) == ("T", True)


def test_a_theme_opens_each_numbered_chapter_with_a_drop_cap(tmp_path):
    text = "The road runs north from the last inn. " * 4
    files = {
        "layout.yaml": "theme: classic",
        "en/chapters/2.md": f"# Short\n\nBrief.\n\n# Credits {{.plain}}\n\n{text}",
    }
    html = rendered(tmp_path, f"*A lead.*\n\n{text}\n\n{text}", files).html
    assert re.findall(r'class="initial">(.*?)<', html) == ["T"]


@pytest.mark.parametrize(
    "source",
    [
        "::: box secret\nHush ![](p.png)\n:::",
        "::: box spell GM only\nHush ![](p.png)\n:::",
        "::: sidebar Hush {.gm .eerie}\n![](p.png)\n:::",
        "::: read-aloud gm\nHush ![](p.png)\n:::",
        "::: {.eerie .secret}\nHush ![](p.png)\n:::",
        '![](p.png){.plate .gm credit="Hush"}',
        "![](p.png){.right credit=«Hush now» .secret}\n\nOpen.",
        "Open ![](p.png){.secret credit=«Hush now»} too.",
        "::caption Hush\n![](p.png){width=30% .gm}",
        'Open.\n\n![](p.png){.opener credit="Hush"}\n\n# Vault {.gm}',
        "# Vault {.gm}\n\nHush.\n\n![](p.png){.opener}\n\n# Open",
        '<div class="eerie">\n\n## Vault {.gm}\n\n</div>\n\nHush ![](p.png)',
        '<div class="eerie">\n\n::caption Hush\n![](p.png)\n{: .gm}\n\n</div>',
    ],
)
def test_secret_art_and_boxes_are_the_gms_alone(tmp_path, source):
    players, gm = (rendered(tmp_path, source, FILES, for_gm) for for_gm in (False, True))
    assert ("Hush" in gm.html, "<img" in gm.html) == (True, True)
    assert ("Hush" in players.html, "<img" in players.html) == (False, False)
    assert players.book.has_secrets
    assert [each for each in players.problems if each.severity != "notice"] == []


def test_no_attribute_is_pasted_into_the_page(tmp_path):
    class Checker(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag != "script"
            for name, value in attrs:
                assert name in ("class", "style", "id", "src", "alt")
                assert name != "style" or re.fullmatch(r"width:[\d.]+(%|pt)", value)
                assert name != "class" or re.fullmatch(r"[\w -]+", value)

    choose = random.Random(17).choice
    bits = ['"', "'", "<script>", ";color:red", "35%", "2cm", " ", "onload=x", "url(x)", "a", "\\"]
    names = ["width=", "height=", "credit=", "class=", "style=", ".", "#", "id=", ".right "]
    hosts = ["![](p.png){%s}", "[w]{%s}", "w {: %s}", "<img src=p.png %s>", "<p %s>w</p>"]

    def attribute():
        return choose(names) + choose(["%s", '"%s"']) % (choose(bits) + choose(bits))

    blocks = [choose(hosts) % f"{attribute()} {attribute()}" for _ in range(400)]
    result = rendered(tmp_path, "\n\n".join(blocks), FILES)
    assert result.html.count("<figure") > 50
    Checker().feed(result.html)
