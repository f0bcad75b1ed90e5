"""Raw HTML keeps its text, and neither a chapter nor a label can put a script into a page."""

from html.parser import HTMLParser

import pytest

from generator.reading.games.game import load_game
from generator.typesetting.paper import A4, PrintOptions
from generator.typesetting.press import Press
from tests.generator.book.markup.support import rendered
from tests.support import handbook_of, small_game

ACTIVE = [
    "<script>run()</script>",
    "<ScRiPt src=x.js></sCrIpT>",
    "<scr<script></script>ipt>run()</script>",
    "<script>run()",
    "<b onmouseover=run()>x</b>",
    '<img src="https://example.invalid/x" onerror="run()" alt="&quot; onload=&quot;run()">',
    "<svg onload=run()><script>run()</script></svg>",
    '<iframe srcdoc="<script>run()</script>"></iframe>',
    '<a href="javascript:run()">x</a>',
    '<a href=" jav&#x09;ascript:run()" id="x&quot; onclick=&quot;run()">x</a>',
    '<a href="https://example.invalid/&quot; onclick=&quot;run()">x</a>',
    "[x](javascript:run()) [y](data:text/html,run()) <javascript:run()>",
    "<style>*{background:url(https://example.invalid)}</style>",
    '<form action="https://example.invalid"><button formaction="javascript:run()">x</button>',
    '<meta http-equiv="refresh" content="0;url=https://example.invalid"><base href="/x">',
    '<ol start="1;x&quot; onclick=run()"><li>x</ol>',
    "</title></style></textarea>--><script>run()</script>",
    '"><script>run()</script>',
    "&lt;script&gt;run()&lt;/script&gt;",
]


class ActiveParts(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.found += [tag] * (tag in ("script", "iframe", "form", "base", "object", "embed"))
        for name, value in attrs:
            is_address = name in ("href", "src")
            if name.startswith("on") or (name, value) == ("http-equiv", "refresh"):
                self.found.append(name)
            elif is_address and not value.startswith(("#", "https://", "data:image/")):
                self.found.append(value)


@pytest.mark.parametrize("active", ACTIVE)
def test_nothing_active_reaches_the_page(tmp_path, active):
    chapter = (
        "# @\n\n@\n\ntext @\n\n<div>\n@\n</div>\n\n::: note @\n`@`[^1]\n:::\n\n"
        "::caption @\n\n| @ |\n|-|\n| @ |\n\n::table odds\n\n::glossary\n\n::index\n\n[^1]: @\n"
    )
    labels = (
        "title: '@'\nsubtitle: '@'\ncredits: '@'\noutcomes: {success: '@'}\n"
        "tables: {odds: {name: '@', note: '@'}}\nglossary: {x: {name: '@', note: '@'}}\n"
        "interface: {contents: '@', note: '@', table_number: '@', handbook: '@'}\n"
    )
    files = {"en/chapters/1-rolls.md": chapter, "en/labels.yaml": labels}
    game = load_game(small_game(tmp_path, {n: t.replace("@", active) for n, t in files.items()}))
    press = Press(game, "en", PrintOptions())
    page = handbook_of(press).print_html(A4)
    assert ActiveParts(page).found == []
    assert page.count("<style") == 1


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("<div><p>one</p>two<br>three</div>", "one two three"),
        ("<details><summary>one</summary>two</details>", "one two"),
        (
            "Roll <stat> + <a big die> if x <b and y> z",
            "Roll <stat> + <a big die> if x <b and y> z",
        ),
        ("<div>\nif a <b then <c\n</div>", "if a <b then <c"),
        ("<select><option>one</option><option>two</option></select>", "one two"),
        ("<iframe src='x'>one</iframe> <noscript>two</noscript>", "one two"),
        ("one <!-- aside --> two", "one two"),
        ("<!-- never closed\n\n**two**", "<!-- never closed two"),
        ("Use a <script> tag.\n\n<style>\n\nthree", "Use a <script> tag. <style> three"),
        ("<pre>one\n\ntwo", "one two"),
        ("<?one two?> <![CDATA[three]]>", "<?one two?> <![CDATA[three]]>"),
        ("<table><caption>one</caption><tr><td>two<td>three</table>", "one two three"),
        ("<table>\n<tr><td>a</td></tr>\n\n<tr><td>b</td><td>c</td></tr>\n</table>", "a b c"),
        ("&copy; &lt;b&gt; <kbd>Ctrl</kbd>", "© <b> Ctrl"),
    ],
)
def test_its_text_is_kept(tmp_path, source, text):
    result = rendered(tmp_path, source)
    assert (result.text, result.messages) == (f"T {text}", [])


@pytest.mark.parametrize("source", ["<script>run()</script>one two", "one <style>*{}</style>two"])
def test_a_script_or_a_style_is_left_out_with_a_warning(tmp_path, source):
    result = rendered(tmp_path, source)
    assert (result.text, result.messages) == (
        "T one two",
        [(3, "A script or a style is left out.")],
    )


def test_emphasis_and_lists_survive(tmp_path):
    page = rendered(tmp_path, "<ul><li><b>one</b> H<sub>2</sub>O</ul>").html
    assert "<ul><li><p><strong>one</strong> H<sub>2</sub>O</p></li></ul>" in page
