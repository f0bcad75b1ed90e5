"""A source's folders and menus become parts, chapters and sections."""

import re

import pytest

from tests.generator.pipelines.importer.support import headings, imported, labels, linked_titles
from tests.support import pdf_pages, rulepress

PROSE = "The reeds hide the path and the keeper waits there. "


def matter(**values):
    return "".join(["---\n", *(f"{key}: {value}\n" for key, value in values.items()), "---\nx"])


@pytest.mark.parametrize(
    ("files", "shape"),
    [
        (
            {"1. Spells/Mend.md": "# Mend\nx", "1. Spells/Frost.md": "x", "2. Beasts/Rat.md": "x"},
            "Spells >Frost >Mend Beasts >Rat",
        ),
        (
            {
                "Магия/Магия.md": "x\n### Цена",
                "Магия/Огонь/Искра.md": "# Вид\n# Урон",
                "Мир.md": "x",
            },
            "Магия >Цена >Огонь >>Искра >>>Вид >>>Урон Мир",
        ),
        (
            {"Lore.md": "x", "Lore/Inn.md": "x", "b/index.md": "# Overview", "b/c.md": "x"},
            "B >Overview >C Lore >Inn",
        ),
        (
            {
                "docs/z.md": matter(title="Rules", nav_order=1),
                "docs/a.md": matter(title="Gear", nav_order=2),
                "docs/x/b.md": matter(title="Rest", parent="Rules", nav_order=10),
                "docs/y/c.md": matter(title="Fight", parent="Rules", nav_order=9),
                "docs/d.md": matter(title="Crits", parent="Fight", grand_parent="Rules"),
            },
            "Rules >Fight >>Crits >Rest Gear",
        ),
        ({"a.md": matter(title="A", parent="B"), "b.md": matter(title="B", parent="A")}, "A >B"),
        (
            {
                "mkdocs.yml": "x: !!name:y\nnav:\n- Play:\n  - Two: b.md\n  - a.md\n- c.md\n",
                **{f"docs/{name}.md": "x" for name in "abc"},
            },
            "Play >Two >A C",
        ),
        (
            {
                "SUMMARY.md": "# Summary\n## Play\n* [B](b.md)\n  * [A](a.md)\n"
                "## Lore\n* [C](c.md)",
                **{f"{name}.md": "x" for name in "abc"},
            },
            "Play >B >>A Lore >C",
        ),
        (
            {"a/_category_.json": '{"label": "Last", "position": 2}', "a/x.md": "x"}
            | {"b/_category_.json": '{"position": 1}', "b/y.md": "x"},
            "B >Y Last >X",
        ),
        (
            {
                ".obsidian/templates.json": '{"folder": "T"}',
                "T/npc.md": "x",
                "a.md": "x",
                "b.md": "x",
            },
            "A B",
        ),
    ],
)
def test_the_sources_shape_is_the_books(tmp_path, files, shape):
    result, _ = imported(tmp_path, files)
    assert (headings(result), result.messages) == (shape, [])


def test_a_large_folder_of_folders_is_a_part_and_what_follows_it_is_not_in_it(tmp_path):
    paths = ["1 Rules/Fights/a", "1 Rules/Rest/b", "2 Gear/c"]
    result, said = imported(tmp_path, {f"{path}.md": PROSE * 80 for path in paths})
    assert headings(result) == "Rules Fights >A Rest >B Gear >C"
    classes = [{"part", "no-part"} & {*each.heading.classes} for each in result.book.chapters]
    assert classes == [{"part"}, set(), set(), {"no-part"}]
    assert "Imported: 3 files, 1 part, 3 chapters." in said


def test_a_book_of_short_notes_has_at_least_300_words_a_page(tmp_path):
    folders = ["", "", "Gear/", "Inns/", "Lore/Gods/"]
    imported(tmp_path, {f"{folders[n % 5]}Note {n}.md": PROSE * 6 for n in range(45)})
    out = tmp_path / "out"
    run = rulepress("build", tmp_path / "game", "--only", "handbook", "--out", out, "--jobs", 1)
    assert run.exit_code == 0, run.output
    assert 45 * 60 / len(pdf_pages(out / "game" / "en" / "handbook.pdf")) >= 300


def test_notes_in_one_chapter_leave_each_other_alone(tmp_path):
    own = "[{0}][1][^1]\n\n[1]: https://example.org/{0}\n[^1]: note-{0}\n\n"
    files = {
        "x/a.md": own.format("a") + "<!-- open\n\n```\ncode",
        "x/b.md": own.format("b") + "c -->",
    }
    result, _ = imported(tmp_path, files)
    assert headings(result) == "X >A >B"
    assert re.findall(r'example.org/(\w)"[^>]*>(\w)', result.html) == [("a", "a"), ("b", "b")]
    assert result.text.endswith("<!-- open code B b 2 c --> note-a note-b")


def test_a_sites_title_and_addresses(tmp_path):
    files = {
        "_config.yml": "title: Lantern Road\nurl: https://example.org\nbaseurl: /srd",
        "README.md": "---\ntitle: Home\npermalink: /\n---\n[a](/old-rules/) [[Old Greta]] "
        "[b]({{ site.baseurl }}/play#saves) [c]({% link x/greta.md %}#saves) [d](/srd/play/#pay) "
        "[e](https://example.org/srd/play.html) [f](/old-rules#pit) [[Greta#^lamps]]",
        "x/rules.md": "---\npermalink: /play/\nredirect_from:\n  - /old-rules/\n---\n# Rules\n\n"
        '<details markdown="block">\n<summary id="top-list">On this page</summary>\n- TOC\n{:toc}\n'
        '</details>\n\n## Saves\n\n[g](#top-list) [h](/)\n\n<div id="pit">Pit</div>\n\n'
        '<table id="pay"><tr><td>5<td>6</table>',
        "x/greta.md": "---\naliases: [Old Greta]\n---\n## Saves\n## Shop\nLamps. ^lamps",
    }
    result, _ = imported(tmp_path, files)
    assert (labels(tmp_path).title, result.messages) == ("Lantern Road", [])
    assert (
        " ".join(linked_titles(result)) == "Rules Greta Saves Saves pay Rules pit Shop Rules Home"
    )
    first, second = re.findall(r'href="#(saves.*?)"', result.html)
    assert [result.book.targets[id_].section.title for id_ in (first, second)] == ["Rules", "Greta"]
    assert "TOC" not in result.text


def test_each_page_of_a_site_may_use_the_same_id_and_its_own_classes(tmp_path):
    page = "# {0}\n{{: .no_toc }}\n\n## Of {0}\n{{: #end .fs-6 }}\n\n[x](#end)\n{{: .warning }}"
    result, _ = imported(tmp_path, {f"x/{name}.md": page.format(name) for name in "AB"})
    assert (linked_titles(result), result.messages) == (["Of A", "Of B"], [])
    assert result.text == "X A Of A Note x B Of B Note x"


def test_many_short_notes_outside_any_folder_share_a_chapter(tmp_path):
    files = {"README.md": "# Vale\nx", **{f"{name}.md": "x" for name in "abcdefgh"}}
    assert headings(imported(tmp_path, files)[0]) == "Vale >A >B >C >D >E >F >G >H"


def test_a_link_tells_namesakes_apart_by_their_folders(tmp_path):
    files = {"a/x/Inn.md": "# First", "b/y/Inn.md": "# Second", "c.md": "[[y/Inn]] [[x/Inn|z]]"}
    assert linked_titles(imported(tmp_path, files)[0]) == ["Second", "First"]


def test_the_account_is_by_kind_and_its_file_has_every_case(tmp_path):
    note = "[[Nobody {0}]] ![](no{0}.png)\n\n> [!gm]\n> zz {0}\n\n```dataview\nLIST\n```"
    _, said = imported(tmp_path, {f"x/{n}.md": note.format(n) for n in range(20)})
    *messages, made, hidden, missed, _ = said.splitlines()
    assert [each.endswith("19 more, which _import.txt lists.") for each in messages] == [True] * 4
    assert made == "Imported: 20 files, 1 chapter."
    assert hidden == "Hidden from the players: 20 passages."
    assert missed == "Not converted: 20 dataview blocks, 20 pictures, 20 links to nowhere."
    listed = (tmp_path / "game" / "_import.txt").read_text("utf-8")
    assert len(re.findall(r"(?m)^x/\d+\.md:\d+: ", listed)) == 80
