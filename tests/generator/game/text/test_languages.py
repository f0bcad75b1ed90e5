import pytest

from generator.game.text.languages import language_name, plural, stemmer_name


@pytest.mark.parametrize(
    ("language", "forms", "expected"),
    [
        ("cs", "bod/body/bodů", {1: "bod", 3: "body", 5: "bodů", 21: "bodů", 22: "bodů"}),
        ("lt", "taškas/taškai/taškų", {21: "taškas", 7: "taškai", 10: "taškų", 12: "taškų"}),
        ("ro", "punct/puncte/de puncte", {1: "punct", 0: "puncte", 19: "puncte", 21: "de puncte"}),
        ("fr", "point/points", {0: "point", 1: "point", 2: "points", 10**6: "points"}),
        ("pl", "punkt/punkty/punktów", {1: "punkt", 22: "punkty", 21: "punktów"}),
        ("ru", "кубик/кубики", {1: "кубик", 2: "кубики", 21: "кубики"}),
        ("qqq", "one/many", {1: "one", 0: "many", 21: "many"}),
    ],
)
def test_plurals(language, forms, expected):
    assert {count: plural(count, forms.split("/"), language) for count in expected} == expected


def test_fractions():
    assert plural(1, ["point", "points"], "fr", whole=False) == "point"
    assert plural(1, ["point", "points"], "en", whole=False) == "points"
    assert plural(1, ["bod", "body", "bodů", "bodu"], "cs", whole=False) == "bodu"


def test_names():
    names = [language_name(code) for code in ("ru", "pt-BR", "ka", "qqq")]
    assert names == ["Русский", "Português (BR)", "ქართული", "QQQ"]
    assert [stemmer_name(code) for code in ("nb", "pt-BR", "qqq")] == [
        "norwegian",
        "portuguese",
        "",
    ]
