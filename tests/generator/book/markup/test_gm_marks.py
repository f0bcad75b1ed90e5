"""Whatever looks like a GM mark either hides its text or is an error. The secret is always zz."""

import pytest

from generator.game.text.gm_marks import first_mark
from tests.generator.book.markup.support import rendered, rendered_game
from tests.support import small_game

TABLE = "| a |\n|-|\n| zz |"
HIDDEN = [
    *(
        f"## Plot {mark}\n\nzz"
        for mark in ("{.GM}", "{gm}", "{ .gm }", "{. gm}", "{:.gm}", "(.gm)")
    ),
    *(f"## Plot {mark}\n\nzz" for mark in ("{#plot.gm}", "{.gm-only}", "{.secret}", ".gm", ".gm}")),
    *(f"## Plot {mark}\n\nzz" for mark in ('{class="gm"}', "{.gm, .wide}", "{gm: true}", "{.гм}")),
    *(
        f"## Plot {mark}\n\nzz"
        for mark in ("{.мастер}", "{.ведущий}", "{.тайна}", "{.пь}", "{.gм}")
    ),
    *(
        f"## Plot {mark}\n\nzz"
        for mark in ("{secret}", "{секрет}", "{DM}", "{,gm}", "[.gm}", "#gm")
    ),
    *(f"## Plot {mark}\n\nzz" for mark in ("[GM]", "(GM only)", "(только для мастера)")),
    *["::: note gm\nzz\n:::", "::: note GM only\nzz\n:::", "::: мастер\nzz\n:::"],
    *["> [!note] GM only\n> zz", "> [!мастер]\n> zz", '<p class=".gm">zz</p>'],
    *["## **Plot {.gm}**\n\nzz", "## {.gm} Plot\n\nzz", "## Plot {.gm} {#plot}\n\nzz"],
    *["## Plot\n{.gm}\n\nzz", "## Plot{.gm} ##\n\nzz", "Plot {gm}\n---\n\nzz"],
    *["*zz {.gm}*", "zz {.gm}.", "zz\n{GM}", "[zz]{.gm}", "![zz](https://example.org/x.png){.gm}"],
    *[f"{TABLE}\n{{.gm}}", f"::caption zz\n\n{TABLE}\n{{: .gm}}", "- a {.gm}\n  - zz"],
    *[":::gm\nzz\n:::", "::::: GM\nzz\n:::::", "::: {.gm}\nzz\n:::", "::: gm-only\nzz\n:::"],
    *["::: note zz {.gm}\nzz\n:::", "::: Secret\nzz\n:::", "```gm\nzz\n```"],
    *["> [!gm]\n> zz", "- > [!Secret] zz\n  > zz"],
    *['<div class="note gm">\n\nzz\n\n<div>zz</div>\n\nzz\n\n</div>', "<p hidden>zz</p>"],
    *['<div>\n<p style="color: red; display : none">zz</p>\n</div>', "<gm>\n\nzz\n\n</gm>"],
    *["A <span class=gm>*zz*</span> word.", "| a |\n|-|\n| <b hidden>zz</b> |"],
    *['<h2 class="gm">Plot</h2>\n\nzz', '## <span class="gm">Plot</span>\n\nzz'],
    *['<table><tr><td>a</td></tr><tr class="gm"><td>zz</td></tr></table>'],
    *['<section\n  class="secret">zz</section>', "<ul><li>a</li><li hidden>zz</li></ul>"],
]
REFUSED = [
    *[":: gm\nzz\n::", ": gm\nzz\n:", "::gm\nzz\n::", ";;; gm\nzz\n;;;", ": : : gm\nzz"],
    *["    ::: gm\nzz\n    :::", "a\n    ::: gm\nzz", "    ## Plot {.gm}\n\nzz", "gm :::\nzz"],
    *["a ::: gm zz ::: b", "**::: gm**\n\nzz", "\u200b::: gm\n\nzz", "::: gm zz :::"],
    *["#Plot {.gm}\n\nzz", "{.gm} zz", "a {gm} zz", "## Plot {.gm\n\nzz", "{GM: zz did it}"],
    *["[gm]zz[/gm]", "!!! gm\n    zz", "{{note,gm\n\nzz\n\n}}", "[!gm] zz", "> a\n> [!gm] zz"],
    *["<!-- gm -->\n\nzz\n\n<!-- /gm -->", "<div>\n:: gm\nzz\n</div>", "<p>zz {.gm}</p>"],
    *["a <span hidden>zz\n\nzz</span>", "```\nleft open\n\n::: gm\nzz\n:::", "%%\n\nzz\n\n%%"],
    *['a <span class="gm" zz', '<div class="gm"\n\nzz', "##\u00a0Plot {.gm}\n\nzz", "**{.gm}**"],
    "[secret]zz[/secret]",
    *["::: note {.gm} a\nzz\n:::", "> {.gm}\n\nzz", '{% hint style="gm" %}\nzz'],
]
SECRET_FILES = [
    "<!-- my notes -->\n---\ngm: true\n---",
    *(f"---\n{line}\n---" for line in ("gm:true", "GM : Yes", "gm: on # ours", "gm:\n  true")),
    *(f"---\n{line}\n---" for line in ("publish: false", "secret: true", "tags:\n  - gm-only")),
    *["--\ngm: true\n--", "---\nodd key: 1\ngm: true\n---", "+++\ngm = true\n+++", "gm: true"],
    *(f"---\n{line}\n---" for line in ("gm", "gm true", ".gm: true", "GM only: Yes", "гм: да")),
    *["---\n{title: a, gm: true}\n---", "—\ngm: Yes\n—", "# Title\n\n---\npublish: false\n---"],
    "# Title\n\n---\nGM Only: Yes\n---",
    *["  ---\n  gm: true\n  ---", "# Title\n\n---\ngm: true\n---"],
]


@pytest.mark.parametrize("source", HIDDEN)
def test_a_mark_in_another_spelling_hides_its_text(tmp_path, source):
    text = f"Before.\n\n{source}\n\n## After"
    players = rendered(tmp_path, text)
    assert "zz" not in players.html
    assert "Plot" not in players.html
    assert players.text.startswith("T Before.")
    assert players.text.endswith("After")
    assert {problem.severity for problem in players.problems} <= {"notice"}
    for_gm = rendered(tmp_path, text, for_gm=True)
    assert "zz" in for_gm.text
    assert "error" not in {problem.severity for problem in for_gm.problems}
    assert first_mark(source)


@pytest.mark.parametrize("source", REFUSED)
def test_a_mark_whose_reach_is_unclear_is_an_error_at_its_line(tmp_path, source):
    errors = [each for each in rendered(tmp_path, source).problems if each.severity == "error"]
    assert errors
    assert 3 <= errors[0].place.line <= 4
    assert first_mark(source)


@pytest.mark.parametrize("head", SECRET_FILES)
def test_front_matter_hides_its_file_however_it_is_written(tmp_path, head):
    game = small_game(tmp_path, {"en/chapters/2-zz.md": f"{head}\n\n# zz\n\nzz\n".encode()})
    assert "zz" not in rendered_game(game).html.lower()
    assert "zz" in rendered_game(game, for_gm=True).text


@pytest.mark.parametrize(
    "source",
    [
        *["## The GM {#gm}", "## Game master (GM)", "Roles: GM and players.", "GM: Yes."],
        *["Write `{.gm}` or `::: gm`.", "```\n::: gm\ngm: true\n{.gm}\n```", "\\::: gm"],
        *["Ask <your GM> about <a hidden door>.", "A {secret} or {the GM decides}.", "50%% of it"],
        *["A pit.\n\n- Hidden: yes\n- Depth: 3", "Secret: yes", "Visible: no", "Secrets: 1"],
        *["Ann: May I?\n\nGM: yes", "- GM: 1\n- Players: 4", "---\nDraft: yes", "- hidden: true"],
        *["Roll d%% for loot, then d%%.", "50%%-off, 20%% more", "!!! Secret doors are rare"],
        *['<p class="secret-door not-secret">a</p>', "Say {secret}", "::: note For the GM\na\n:::"],
        *["— Ну, гм, да.\n— гм", "---\nFor players, gm, and guests."],
        *["## Мастер\n\nМастер: да", "::: note Тайна\na\n:::"],
        *['<p aria-hidden="true" title="the hidden GM">a</p>', "**Role** :: GM", "[GM] Hello."],
    ],
)
def test_what_only_speaks_of_the_gm_is_printed(tmp_path, source):
    result = rendered(tmp_path, f"{source}\n\nAfter.")
    causes = [each.cause for each in result.problems if "No style names" not in each.cause]
    assert (causes, result.book.has_secrets) == ([], False)
    assert result.text.endswith("After.")


@pytest.mark.parametrize(
    "source", ["zz\n\n{.gm}\n\nzz", '<div class="gm">\n\nzz\n\nzz', "a %% zz\nzz %% b"]
)
def test_a_guess_at_what_is_hidden_is_told(tmp_path, source):
    result = rendered(tmp_path, source)
    assert "zz" not in result.html
    assert result.problems


def test_a_marked_heading_keeps_its_id_and_a_marked_directive_is_hidden(tmp_path):
    source = "::table odds {.gm}\n\n## Plot {#plot} {gm}\n\n## Twist {.gm #twist .wide}"
    assert rendered(tmp_path, source).text == "T"
    assert {"plot", "twist", "table-odds"} <= set(
        rendered(tmp_path, source, None, True).book.targets
    )


@pytest.mark.parametrize("text", ["zz {gm}", "*zz {.GM}*", "<b hidden>zz</b>", "> [!gm] zz"])
def test_a_label_takes_the_same_spellings(tmp_path, text):
    labels = {"en/labels.yaml": f'glossary: {{x: {{name: X, note: "{text}"}}}}'}
    assert rendered(tmp_path, "::glossary", labels).text == "T X"


@pytest.mark.parametrize("label", ['{name: "zz {.gm}"}', '{name: X, note: ":: gm\\nzz\\n::"}'])
def test_a_mark_that_a_label_cannot_hold_is_an_error(tmp_path, label):
    result = rendered(tmp_path, "::glossary", {"en/labels.yaml": f"glossary: {{x: {label}}}"})
    [error] = [each for each in result.problems if each.severity == "error"]
    assert error.place.file.endswith("labels.yaml")
