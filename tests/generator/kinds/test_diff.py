"""What `diff` says of a house rule's kinds and entries."""

import json

from tests.generator.kinds.support import house_rules
from tests.support import rulepress


def test_diff_lists_entries_fields_and_the_odds_that_they_move(tmp_path):
    files = {
        "en/monsters.yaml": "- {name: Wolf, armour: 4}\n- {name: Eel, hp: 1}\n",
        "en/gear.yaml": "- {name: Torch, price: 0.25}\n",
    }
    house = house_rules(tmp_path, files, "kinds: {spells: {derived: {cost: 3 * level}}}")
    data = json.loads(rulepress("diff", house, "--format", "json").stdout)
    values = {each["id"]: (each["before"], each["after"]) for each in data["values"]}
    assert values["kinds.monsters.Wolf.armour"] == (0, 4)
    assert values["kinds.monsters.Wolf.threat"] == (6, 14)
    assert values["kinds.gear.Torch.price"] == ("1/20", "1/4")
    assert {"id": "kinds.monsters.Eel", "change": "added"} in data["definitions"]
    assert {"id": "derived.spells.cost", "change": "changed"} in data["definitions"]
    assert {each["inputs"]["foe"] for each in data["odds"]} == {"Wolf"}
    assert "0.05 -> 0.25" in rulepress("diff", house).stdout
