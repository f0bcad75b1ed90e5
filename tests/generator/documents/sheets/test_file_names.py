import pytest

from generator.documents.sheets.file_names import file_names


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Ярослава Ёлкина", "Ярослава Ёлкина"),
        ("../Kim / Lee", "Kim Lee"),
        ("C:\\hero?", "C hero"),
        ("..", "_"),
        ("-rf", "rf"),
        ("con", "_con"),
        ("Aux.Jr.", "_Aux.Jr"),
        ("a\nb\u202e", "a b"),
        ("я" * 300, "я" * 60),
    ],
)
def test_a_name_is_made_safe(name, expected):
    assert list(file_names([name])) == [expected]


def test_names_differ_on_a_disk_that_ignores_case_and_composition():
    names = ["No", "no (2)", "no", "Ёж", "Е\u0308ж"]
    assert list(file_names(names)) == ["No", "no (2)", "no (3)", "Ёж", "Ёж (2)"]
