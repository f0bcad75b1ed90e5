"""The small game that docs/reference/fights.md describes, with whatever a test lays over it."""

import io
import json
import re

from ruamel.yaml import YAML

from generator.reading.formats.layers import merged
from generator.reading.formats.yaml import parse_yaml
from tests.support import manual_page, rulepress, write_files

_PAGE = manual_page("fights")
GAME, RABBLE, LABELS, ENCOUNTERS = re.findall(r"^```yaml\n(.*?)^```", _PAGE, re.S | re.M)
FILES = {
    "en/labels.yaml": f"title: Skirmish\n{LABELS}",
    "en/roster.yaml": """
        characters:
          - {name: Mira, hp: 12, might: 3, defence: 14}
          - {name: Bran, hp: 9, might: 1, defence: 12}
        """,
    "en/foes.yaml": "characters:\n  - {name: Cave Ogre, hp: 20, might: 2, defence: 11}\n",
}


def skirmish(folder, *layers, files=None):
    texts = ["format: 1", GAME, RABBLE, *layers]
    system = io.StringIO()
    YAML().dump(merged(parse_yaml(text, "system.yaml") for text in texts).data, system)
    return write_files(folder, FILES | {"system.yaml": system.getvalue()} | (files or {}))


def odds(*arguments):
    run = rulepress("fight", *arguments, "--format", "json")
    assert run.exit_code == 0, run.stderr
    return json.loads(run.stdout)


def refusal(*arguments):
    run = rulepress("fight", *arguments)
    assert (run.exit_code, run.stdout) == (1, "")
    return run.stderr
