import pytest

from generator.common.problems import Failure
from generator.reading.formats.yaml import parse_yaml


def parsed(text, **options):
    return parse_yaml(text, "a.yaml", **options)


def fault(text):
    with pytest.raises(Failure) as raised:
        parsed(text)
    return str(raised.value)


def test_values():
    text = "[no, 1:30, 010, −2, +3, 4.0, 0.5, True, '7', ~, 2026-01-02, !!str 5]"
    expected = ["no", "1:30", 10, -2, 3, 4, 0.5, True, "7", None, "2026-01-02", "5"]
    assert parsed(text).data == expected


def test_untyped_values_stay_as_written():
    assert parsed("1: [007, true, null]", typed=False).data == {"1": ["007", "true", None]}


def test_each_value_knows_its_line():
    places = parsed("a:\n  b:\n    - x\n\n    - c: 1\n      2: y").places
    lines = [places.at(*path).line for path in (["a", "b"], ["a", "b", 1], ["a", "b", 1, 2])]
    assert lines == [2, 5, 6]
    assert places.at("a", "absent").line == 1


def test_aliases_and_merge_keys():
    data = parsed("a: &base {x: 1, y: 2}\nb: {<<: *base, y: 3}\nc: *base").data
    assert (data["b"], data["c"]) == ({"x": 1, "y": 3}, {"x": 1, "y": 2})


def test_a_comment_that_may_be_text_is_noted():
    assert parsed("я: é # fine\nb: Agent #7\nc: 'x' #1").cut_short == {2}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("a: 1\nb: 2\na: 3", 3, "already set on line 1"),
        ("a:\n\tb: 1", 2, "spaces, not tabs"),
        ("a:\n\u00a0\u00a0b: 1", 2, "no-break spaces"),
        ("a: 1\nb: c: d", 2, "in quotes"),
        ("a: 1\nb: [1, 2\nc: 3", 2, "Close the bracket"),
        ("a: 1\nb: 'open\nc: 3", 2, "Close the bracket or quotation mark"),
        ("a: 1\nb:2\nc: 3", 2, "space after the colon"),
        ("a:\n  b:2\n  c: 3", 2, "Write `b: 2`, with a space"),
        ("a: 1\nb: {{ x }}", 2, "in quotes"),
        ("a: 1\n---\nb: 2", 3, "second document"),
        ("```yaml\na: 1\n```", 1, "backticks"),
        ("a: 1\nb: \x07", 2, "not valid YAML"),
        ("a: !!python/object/apply:os.getcwd []", 1, "tag"),
        ("a: *nothing", 1, "names nothing"),
        ("a: &loop [*loop]", 1, "names nothing"),
        ("a: {<<: 3}", 1, "needs a mapping"),
    ],
)
def test_faults_name_their_line(text, line, message):
    assert fault(text).startswith(f"a.yaml:{line}: error") and message in fault(text)


def test_length_is_limited():
    assert "more than 100,000 items" in fault("- a\n" * 100_001)


def test_depth_is_limited():
    assert "nested too deeply" in fault("[" * 5_000)


def test_depth_is_limited_through_aliases():
    lines = [f"a{n + 1}: &a{n + 1} {'[' * 30}*a{n}{']' * 30}" for n in range(60)]
    assert "nested too deeply" in fault("\n".join(["a0: &a0 x", *lines]))


def test_aliases_cannot_multiply():
    lines = [f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]" for n in range(12)]
    assert "Aliases here repeat" in fault("\n".join(["a0: &a0 x", *lines]))
    assert "Aliases here repeat" in fault(f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1_000}]")
