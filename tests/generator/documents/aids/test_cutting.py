"""HTML cut in two: nothing is lost or repeated, and each part stands by itself."""

import random
import re
from xml.etree import ElementTree

import pytest

from generator.documents.aids.layout.cutting import Cuttable

HEAD = "<colgroup></colgroup><thead><tr><th>HEAD</th></tr></thead>"


def random_html(chance, words, depth=0):
    def inline():
        run = (next(words) for _ in range(chance.randint(1, 4)))
        return " ".join(
            chance.choice(["{}", "<em>{} &amp;</em>", "{}<b>,</b>"]).format(w) for w in run
        )

    def block():
        kind = chance.choice(["p", "p", "table", *(["ol", "ul", "div"] if depth < 2 else [])])
        if kind == "table":
            rows = "".join(f"<tr><td>{inline()}</td></tr>" for _ in range(chance.randint(1, 3)))
            return f"<table>{HEAD}<tbody>{rows}</tbody></table>"
        if kind == "p":
            return f"<p>{inline()}</p>"
        inner = [random_html(chance, words, depth + 1) for _ in range(2)]
        items = "".join(inner if kind == "div" else (f"<li>{each}</li>" for each in inner))
        return f"<{kind}>{items}</{kind}>"

    return "".join(block() for _ in range(chance.randint(1, 3)))


def text_of(html):
    """Parsing it also shows that its tags are in pairs."""
    return "".join(ElementTree.fromstring(f"<div>{html}</div>").itertext()).replace("HEAD", "")


def cut_before(html, word):
    cuttable = Cuttable(html)
    number = int(re.search(rf'data-cut="(\d+)"[^<>]*>(?:<td>)?{word}', cuttable.marked())[1])
    return cuttable, number


@pytest.mark.parametrize("seed", range(25))
def test_any_cut_keeps_every_word_once(seed):
    html = random_html(random.Random(seed), (f"w{n}" for n in range(10**6)))
    cuttable = Cuttable(html)
    assert text_of(cuttable.marked()) == text_of(html)
    for number in range(cuttable.marked().count("data-cut")):
        head, tail = cuttable.between(None, number), cuttable.between(number, None)
        assert (text_of(head) + text_of(tail)).replace(" ", "") == text_of(html).replace(" ", "")
        assert tail.count("<table") == tail.count("HEAD")


def test_a_list_goes_on_with_its_own_numbers():
    html = '<ol start="4"><li><p>a b</p></li><li><p>c d</p></li></ol>'
    opening = '<ol style="counter-reset:list-item 4">'
    cuttable, number = cut_before(html, "c")
    assert cuttable.between(number, None) == f"{opening}<li><p>c d</p></li></ol>"
    cuttable, number = cut_before(html, "d")
    assert cuttable.between(number, None).startswith(f'{opening}<li style="list-style:none">')


def test_no_cut_strands_a_heading_or_parts_rows_that_share_a_cell():
    html = '<p>a</p><p class="subhead">b c</p><p>d e</p>'
    assert [Cuttable(html).is_allowed(n) for n in range(5)] == [False, True, False, False, True]
    rows = '<tr><td rowspan="2">a</td></tr><tr><td>b</td></tr><tr><td>c</td></tr>'
    marked = Cuttable(f"<table><tbody>{rows}</tbody></table>").marked()
    assert re.findall(r'data-cut="\d+"><td>(\w)', marked) == ["c"]
