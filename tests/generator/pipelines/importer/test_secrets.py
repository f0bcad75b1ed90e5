"""What another tool's book hides is kept from the players. The secret is always zz."""

import re

import pytest

from generator.reading.games.game import load_game
from tests.generator.book.markup.support import rendered_game
from tests.generator.pipelines.importer.support import imported
from tests.support import rulepress, tree, write_files


def book(tmp_path, source):
    return imported(tmp_path, {"book.md": f"# T\n\nBefore.\n\n{source}\n\nAfter.\n".encode()})


@pytest.mark.parametrize(
    ("source", "text"),
    [
        ("A miller. %% zz %%\n\n%%\nzz\n\nzz\n%%", "A miller. After."),
        ("one%%zz%%two 12%%zz%%", "onetwo 12 After."),
        ("%%zz%% **one**\n\n## Two %% zz %%", "one Two After."),
        ("!!! note\n    one %% zz\n\n    zz %%", "Note one After."),
        ("| a %%zz%% |\n|-|\n| b |\n\n<p>c %%zz%%</p>", "a b c After."),
        ("50%% of it %% zz %%", "50"),
        ("%%zz%% It `%%`\n\n```\n%% code\n```", "It %% %% code After."),
        ("{% comment %}\nzz %% zz\n\nzz\n{%- endcomment %}\none", "one After."),
        ("5{% comment %}zz{% endcomment %} {% if false %}zz{% endif %}two", "5 two After."),
        ("{::comment}\nzz\n{:/}\n\none {/* zz */} {{/* zz */}} {# zz #}", "one After."),
        ("one%% zz\n\nzz", "one"),
        ("%% zz\n\n%%\nzz\n%%\n\n%% zz %%", ""),
    ],
)
def test_a_private_comment_is_never_printed_and_stays_in_the_file(tmp_path, source, text):
    result, said = book(tmp_path, source)
    assert result.text == f"T Before. {text}".strip()
    assert "zz" not in rendered_game(tmp_path / "game", for_gm=True).html
    assert b"zz" in tree(tmp_path / "game")["en/chapters/01-book.md"]
    assert ("book.md:5: warning: A %% comment is left open" in said) == ("After" not in text)


@pytest.mark.parametrize(
    "source",
    [
        *["- > [!gm] Trap\n  > zz", "> [!secret]\n> zz", "> [!gm-only]-\n> zz"],
        *["> [!note|gm]\n> zz", "> [!warning] GM only\n> zz", "1. > [!GM]\n   > zz"],
        *['<div class="gm">\n\nzz\n\n</div>', '<div class="gm">\nzz\n</div>', "<p hidden>zz</p>"],
        *['<section class="secret"><p>zz</p></section>', '<img hidden src="no.png" alt="zz">'],
        *['a <span style="display:none">zz</span> b', "a [zz]{.secret} b", "a *zz*{: .gm} b"],
        *['<p class="x">zz</p>\n\n<style>.y, .x { display: none }</style>'],
        *["<details>\n<summary><b>Secret</b></summary>\n\nzz\n\n</details>", "{.gm} zz"],
        *["{{note,gm\nzz\n}}", "{{gm\n\nzz\n\n}}", "a {{gm zz}} b\n\n\\page", "```ad-gm\nzz\n```"],
        *["{{display:none\nzz\n}}\n\n\\page", "| a |\n|-|\n| zz {.gm} |", ":: gm\nzz\n::"],
        *['!!! secret "zz"\n    zz', '??? note gm "zz"\n    zz', '!!! tip "Spoiler"\n    zz'],
        *[":::gm[zz]\nzz\n:::", "::: {.callout-note .secret}\nzz\n:::", "    ::: gm\nzz\n    :::"],
        *[
            "::: для мастера\nzz\n:::",
            '::: "gm"\nzz\n:::',
            "::: [gm]\nzz\n:::",
            "> [!ведущий]\n> zz",
        ],
        "{{note, gm\nzz\n}}",
        *[
            "{{note,gm\nzz\n\n:::\n\nzz\n}}",
            "{{gm\n::::::\nzz\n}}",
            "> ##### Secret\n> zz\n\n\\page",
        ],
        *['![zz](no.png){style="display:none"}\n\\page', "![zz](https://a.invalid/b.png) {.gm}"],
        *[f"{each}\n\nzz\n\n## Next" for each in ("## DM Notes", "## **GM only**", "GM only\n---")],
        *[f"## {each}\n\nzz\n\n## Next" for each in ("→ GM only: zz {#x}", "Заметки мастера ##")],
        *['{% hint style="gm" %}\nzz\n{% endhint %}', "## Plot (GM only)\n\nzz\n\n## Next"],
    ],
)
def test_what_was_hidden_or_called_secret_is_for_the_gm_and_is_listed(tmp_path, source):
    result, said = book(tmp_path, source)
    assert "zz" not in result.html
    assert result.text.startswith("T Before.")
    assert result.text.endswith("After.")
    assert "zz" in rendered_game(tmp_path / "game", for_gm=True).text
    assert "book.md:5: notice: This is for the GM only" in said


@pytest.mark.parametrize(
    "page",
    [
        "---\npublish: false\ntitle: zz\n---\n# zz\n\nzz",
        "+++\ndraft = true\n+++\nzz",
        "<!-- notes -->\n---\ngm: true\n---\n# zz",
        "> [!secret]\n> zz",
        '<div class="gm">\n\n# zz\n\nzz\n\n</div>',
        '<h1 class="gm">zz</h1>\n\nzz',
        "# zz\n{: .gm}\n\nzz",
    ],
)
@pytest.mark.parametrize("name", ["zz.md", "README.md"])
def test_a_page_of_secrets_gives_away_neither_its_name_nor_its_title(tmp_path, name, page):
    result, said = imported(tmp_path, {"inn.md": "# Inn\n\nOpen.", name: page})
    assert result.text == "Inn Open."
    assert "zz" not in load_game(tmp_path / "game").editions["en"].labels.title
    assert f"{name}:1: notice: This" in said


@pytest.mark.parametrize(
    "source",
    [
        *["## Secrets\nzz\n## Next", "## Plot (DM)\nzz\n## Next", "> ## GM Notes\n> zz"],
        *["secret:: zz", "a [gm-notes:: zz [[Inn]]] b", "- **Secret**:: zz", "a (hidden:: zz)"],
        *["zz #secret", "#plot/gm zz", "**Age:** 9\n**Secret:** zz\nzz\n**Job:** cook"],
        *["**Secrets:**\n\n- zz\n- zz", "- a\n- **GM note**: zz\n  - zz", "> **Тайна:** zz"],
        *["![[zz]]", "- [[Inn]]\n- [[zz]]"],
    ],
)
def test_what_a_vault_calls_secret_is_for_the_gm_and_is_counted(tmp_path, source):
    files = {".obsidian/app.json": "{}", "Inn.md": f"Before.\n\n{source}\n\nAfter."}
    result, said = imported(tmp_path, {**files, "GM/zz.md": "x"})
    assert "zz" not in result.html.lower()
    assert result.text.endswith("After.")
    assert ("cook" in result.text) == ("cook" in source)
    assert "zz" in rendered_game(tmp_path / "game", for_gm=True).text.partition("Before.")[2]
    assert re.search(r"Hidden from the players: .*(passage|link to a secret)", said)


@pytest.mark.parametrize(
    "source",
    ["## Secrets", "## The Game Master (GM)", "## Hidden Doors", "**Secret:** a rumour", "a #gm"],
)
def test_a_rulebook_may_speak_of_secrets_and_of_the_gm(tmp_path, source):
    result, said = book(tmp_path, source)
    assert result.text == f"T Before. {source.replace('## ', '').replace('**', '')} After."
    assert "Hidden from the players: nothing" in said


@pytest.mark.parametrize("source", ["50%% off, then 20%% more.", "Roll d%%, and d%% again."])
def test_doubled_per_cent_signs_are_no_comment(tmp_path, source):
    result, said = book(tmp_path, source)
    assert result.text == f"T Before. {source} After."
    assert "book.md:5: notice: This %%" in said


def test_a_mark_with_no_clear_end_is_named_and_stops_the_build(tmp_path):
    source = write_files(tmp_path, {"book.md": "# T\n\nOpen.\n\n<!-- gm -->\n\nzz\n"})
    run = rulepress("new", tmp_path / "game", "--from", source / "book.md")
    assert "book.md:5: warning:" in run.stderr
    assert [each.severity for each in rendered_game(tmp_path / "game").problems] == ["error"]
