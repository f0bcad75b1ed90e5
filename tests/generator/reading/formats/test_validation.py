import pytest

from generator.common.problems import Failure
from generator.game.model.system import SystemSpec
from generator.reading.formats.validation import validated
from generator.reading.formats.yaml import parse_yaml

FAULTY = """\
format: one
constnats: {}
languages: [English]
checks:
  action:
    dise: {roll: 2d6}
tables:
  odds: {value: 1}
character:
  fields: {might: numbr}
"""


def test_all_faults_come_at_once_in_the_order_of_their_lines():
    with pytest.raises(Failure) as raised:
        validated(SystemSpec, parse_yaml(FAULTY, "system.yaml"))
    expected = [
        (1, "should be a whole number"),
        (2, 'Did you mean "constants"?'),
        (3, "not a language code"),
        (6, 'Did you mean "dice"?'),
        (8, '"axes" is missing'),
        (10, 'Did you mean "number"?'),
    ]
    for problem, (line, words) in zip(raised.value.problems, expected, strict=True):
        assert problem.place.line == line and words in str(problem)
