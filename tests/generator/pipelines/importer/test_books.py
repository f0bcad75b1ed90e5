"""Whole books: their files, order, titles, links and pictures."""

import re

import pytest

from tests.generator.pipelines.importer.support import imported, labels, picture
from tests.support import pdf_pages, rulepress, tree

RUSSIAN = """\
---
title: Топи
author:
  - Анна
  - Борис
---
# Бой

#### Раны

Меч[^1] и [щит](#нет), см. [раны](#раны-1).
{: .note}

| | |
|-|-|
| ёж | уж | лишнее |

<div onclick="x()">Сырой <b>текст</b></div>

![карта](art/моя%20карта.png)

[^1]: Сноска.

# Отдых

## Раны
"""


def titles(result):
    return [chapter.target.title for chapter in result.book.chapters]


def test_an_untidy_book_from_windows_is_printed_whole(tmp_path):
    written = RUSSIAN.replace("\n", "\r\n").encode("cp1251")
    result, _ = imported(tmp_path, {"book.md": written, "art/моя карта.png": picture()})
    assert [cause[:12] for _, cause in result.messages] == ['The link "щи']
    out = tmp_path / "out"
    assert rulepress("build", tmp_path / "game", "--out", out, "--jobs", 1).exit_code == 0
    assert sorted(tree(out / "game")) == ["ru/handbook.html", "ru/handbook.pdf"]
    assert (out / "site" / "index.html").is_file()
    words = set(re.findall(r"[А-яё]+", " ".join(pdf_pages(out / "game" / "ru" / "handbook.pdf"))))
    assert set(re.findall(r"[А-яё]+", RUSSIAN)) - words == {"нет", "карта", "моя"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_the_encoding_makes_no_difference(tmp_path, encoding):
    imported(tmp_path / "a", {"book.md": RUSSIAN.encode()})
    imported(tmp_path / "b", {"book.md": RUSSIAN.replace("\n", "\r\n").encode(encoding)})
    assert tree(tmp_path / "a" / "game") == tree(tmp_path / "b" / "game")


@pytest.mark.parametrize(
    ("text", "title", "chapters"),
    [
        ("# Vale\n\n## A\n\nx\n\n## B\n\nx", "Vale", ["A", "B"]),
        ("Vale\n====\n\nForeword.\n\n### A\n\n### B", "Vale", ["Vale", "A", "B"]),
        ("![](https://example.invalid/a)\n<h1>Vale</h1>\n\n## A\n## B", "Vale", ["Vale", "A", "B"]),
        ("% Vale\n% Ann\n\n# A {-}\n\n# B", "Vale", ["A", "B"]),
        ('+++\ntitle = "Vale"\n+++\n# A\n# B', "Vale", ["A", "B"]),
        ("```metadata\ntitle: Vale\n```\n\n```css\np {}\n```\n\n# A\n# B", "Vale", ["A", "B"]),
        ("No heading at all.", "My Book", ["My Book"]),
    ],
)
def test_one_files_title_and_chapters(tmp_path, text, title, chapters):
    result, _ = imported(tmp_path, {"my_book.md": text})
    assert (labels(tmp_path).title, titles(result)) == (title, chapters)


@pytest.mark.parametrize(
    ("files", "order"),
    [
        ({"10-a.md": "# A", "2-b.md": "# B", "README.md": "# R", "z/c.md": "x"}, "R B A Z"),
        ({"SUMMARY.md": "- [B](b.md)\n- [A](a.md)", "a.md": "# A", "b.md": "# B"}, "B A"),
        ({"index.md": "# I\n- [[b]]\n- [[a]]", "a.md": "# A", "b.md": "# B"}, "I B A"),
        ({"a.md": "---\nweight: 2\n---\n# A", "b.md": "---\nweight: 1\n---\n# B"}, "B A"),
        ({"mkdocs.yml": "nav:\n- B: b.md\n- a.md", "docs/a.md": "# A", "docs/b.md": "x"}, "B A"),
    ],
)
def test_a_folders_order(tmp_path, files, order):
    assert titles(imported(tmp_path, files)[0]) == order.split()


def test_links_and_pictures_follow_their_files(tmp_path):
    files = {
        ".obsidian/app.json": "{}",
        "a/Old Mill.md": "## Wheel\n\none\ntwo ![](map.png)\n\n## Loft",
        "a/map.png": picture(),
        "b/inn.md": "[[old mill#Wheel]] [x](../a/Old%20Mill.md#loft) ![](map.png) ![[key.png|90]]",
        "b/map.png": picture("red"),
        "files/key.png": picture("blue"),
    }
    result, said = imported(tmp_path, files)
    assert (result.messages, "warning" in said) == ([], False)
    assert re.findall(r'href="(.*?)"', result.html) == ["#wheel", "#loft"]
    assert len(set(re.findall(r'src="(.*?)"', result.html))) == 3
    assert "one<br>two" in result.html


def test_a_picture_outside_the_book_is_not_copied(tmp_path):
    (tmp_path / "private.png").write_bytes(picture())
    result, said = imported(tmp_path, {"book.md": "# T\n\n![one](../private.png)\n![two](no.png)"})
    assert re.findall(r"book.md:(\d): warning", said) == ["3", "4"]
    assert (result.text, (tmp_path / "game" / "art").exists()) == ("T one two", False)
