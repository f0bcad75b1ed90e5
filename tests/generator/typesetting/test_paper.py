"""Sizes of paper as people type them."""

import pytest

from generator.typesetting.paper import A4, A5, LETTER, PrintOptions, parse_paper


@pytest.mark.parametrize(
    ("written", "size"),
    [
        *[(each, (152.4, 228.6)) for each in ("6x9in", "6 × 9 IN", '6"x9"', "6x9", "6inx9in")],
        *[(each, (170, 240)) for each in ("170x240mm", "170x240", "17x24cm", "170х240 мм")],
        *[(each, (139.7, 215.9)) for each in ("digest", " Digest", "5,5x8,5in")],
        ("11x8.5in", (279.4, 215.9)),
    ],
)
def test_a_size_is_read_however_it_is_typed(written, size):
    paper = parse_paper(written)
    assert (paper.width, paper.height) == size


@pytest.mark.parametrize(
    ("written", "words"),
    [
        ("folio", "is no paper"),
        ("6x9ft", "is no paper"),
        ("6x9mm", "too small or too large"),
        ("40x60in", "too small or too large"),
        ("12x17", "Add cm or in"),
    ],
)
def test_what_is_no_size_of_a_book_is_refused(written, words):
    with pytest.raises(ValueError, match=words):
        parse_paper(written)


def test_a_named_size_is_the_same_paper_by_its_numbers():
    assert [parse_paper(each) for each in ("210x297mm", "8.5x11in", "148x210")] == [A4, LETTER, A5]


def test_only_the_book_leaves_the_home_printers_paper():
    def papers(book, home=None):
        options = PrintOptions(parse_paper(book), home_paper=home)
        return options.full_size_paper, options.screen_paper

    assert papers("6x9in") == papers("b5") == papers("a4") == (A4, A4)
    assert papers("6x9in", LETTER) == papers("letter") == (LETTER, LETTER)
    assert papers("a5") == (A4, A5)
