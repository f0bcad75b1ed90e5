"""Stat blocks and like notes become kinds, and other plugins' blocks are converted or told of."""

import pytest

from generator.reading.games.game import load_game
from tests.generator.book.markup.support import rendered_game
from tests.generator.pipelines.importer.support import headings, imported, linked_titles, picture
from tests.support import rulepress, write_files

VAULT = {".obsidian/app.json": "{}"}
HOUND = """\
```statblock
layout: Basic 5e Layout
"name": "Bog Hound"
size: Small
trait_01: [[beast]]
ac: !!int "12"
hp: 11 (2d8 + 2)
cr: 1/4
stats: [12, 14, 11, 3, 12, 6]
saves:
  - dexterity: 4
image: "[[hound.png]]"
actions:
  - name: "Bite"
    desc: "It deals <i>2d4</i> harm."
```
"""


def values(tmp_path, kind, *ids):
    members = next(iter(load_game(tmp_path / "game").editions.values())).entries[kind]
    return [[member.character.value(id_) for id_ in ("name", *ids)] for member in members]


def test_a_stat_block_is_an_entry_that_can_be_filtered(tmp_path):
    more = "```statblock\nextends: Bog Hound\nname: Alpha\nhp: 20\n"
    more += "actions+:\n- name: Howl\n  desc: x\n```"
    files = {"Hound.md": HOUND, "Pack.md": f"```statblock\nmonster: bog hound\n```\n{more}"}
    result, said = imported(tmp_path, VAULT | files | {"art/hound.png": picture()})
    block = (
        "Bog Hound Small, beast AC HP CR 12 11 1/4 Str Dex Con Int Wis Cha 12 14 11 3 12 6 "
        "HP. 2d8 + 2 Saves. Dexterity +4 Actions Bite. It deals 2d4 harm."
    )
    assert result.text.startswith(f"Hound {block} Pack {block} Alpha")
    assert result.text.endswith("Bite. It deals 2d4 harm. Howl. x")
    assert (result.messages, result.html.count("<img"), "warning" in said) == ([], 3, False)
    chapter = "# Strong\n\n::entries creatures; where hp > 15 and 'beast' in tags; table hp\n"
    (tmp_path / "game/en/chapters/9.md").write_text(chapter)
    assert rendered_game(tmp_path / "game").text.endswith("Strong Name HP Alpha 20")


def test_a_russian_stat_block_has_russian_labels(tmp_path):
    block = "```statblock\nname: Волк\nhp: 3\nactions:\n- {name: Укус, desc: больно}\n```"
    result, _ = imported(tmp_path, {"Лес.md": block}, "--lang", "ru")
    assert result.text == "Лес Волк ОЗ 3 Действия Укус. больно"


def test_a_creature_in_front_matter_is_placed_once(tmp_path):
    matter = "---\nstatblock: true\nname: {0}\nhp: 4\n---\nText.\n\n"
    files = {
        "a.md": matter.format("Rat"),
        "b.md": matter.format("Bat") + "```statblock\ncreature: Bat\n```",
    }
    assert imported(tmp_path, files)[0].text == "A Rat HP 4 Text. B Text. Bat HP 4"


def test_notes_with_like_front_matter_are_one_kind(tmp_path):
    note = '---\nLevel: {}\nCasting Time: 1 turn\nSchool: "[[Fire]]"\ncreated: today\n---\n{}'
    files = {
        "Spells/Low/Spark.md": note.format(1, "Like [[Blaze]], but ==small==."),
        "Spells/Low/Glow.md": note.format(1, ""),
        "Spells/High/Blaze.md": note.format(3, "# Blaze\n\n> [!tip]\n> Run."),
        "Lore/Inn.md": "[[Spark]]",
    }
    result, _ = imported(tmp_path, VAULT | files)
    assert (headings(result), result.messages) == ("Lore >Inn Spells >High >Low", [])
    assert values(tmp_path, "spells", "level", "school") == [
        ["Blaze", 3, "Fire"],
        ["Glow", 1, "Fire"],
        ["Spark", 1, "Fire"],
    ]
    assert "Blaze Level 3 Casting Time. 1 turn School. Fire Note Tip Run." in result.text
    assert linked_titles(result) == ["Spark", "Blaze"]


def test_long_notes_stay_sections_and_a_sites_own_keys_make_no_kind(tmp_path):
    files = {
        f"Classes/{n}.md": f"---\ndie: d8\nhp: 8\n---\n## Gifts\n{'x ' * 400}\n## End"
        for n in "abc"
    }
    files |= {
        f"Rules/{n}.md": f"---\ntitle: {n}\nlayout: x\nweight: 1\ndate: y\n---\nx" for n in "def"
    }
    result, _ = imported(tmp_path, files)
    assert list(load_game(tmp_path / "game").spec.kinds) == ["classes"]
    assert result.text.startswith("Classes A A Die HP d8 8 Gifts x")


@pytest.mark.parametrize("folder", ["Chapters", "2 0", "Sum", "Заклинания", "None", "²"])
def test_any_name_and_any_key_makes_a_game_that_builds(tmp_path, folder):
    keys = ["in", "text", "max", "class", "like", "1st", "Вес", "a b", "a_b", "system", "½", "true"]
    matter = "".join(f'"{key}": "v{n}: #{{{{"\n' for n, key in enumerate(keys))
    names = ["a; line", "A; LINE", "{x}", "007"]
    files = {f"{folder}/{n}.md": f"---\n{matter}---\n# {name}\nx" for n, name in enumerate(names)}
    result, _ = imported(tmp_path, files)
    assert result.messages == []
    assert [result.text.count(f"v{n}:") for n in range(len(keys))] == [4] * len(keys)


@pytest.mark.parametrize(
    ("source", "text"),
    [
        (
            "`dice: 1d4+1`, `dice:2d6|noform|avg` (`2d6`), `dice-mod: d20|text(+8)`",
            "1d4+1, 2d6, +8",
        ),
        ("| dice: d2 | A |\n|-|-|\n| 1-2 | `dice: d4\\|avg` |", "d2 A 1-2 d4"),
        (
            "```ad-note\ntitle: Read aloud\ncollapse: open\nIt **howls**.\n```",
            "Note Read aloud It howls.",
        ),
        ("- ````ad-tip\n  a %% zz\n\n  zz %%\n  ```ad-quote\n  b\n  ```\n  ````", "Note Tip a b"),
        ("`= this.file.name` `=this.none` a", "book a"),
    ],
)
def test_a_plugins_code_is_converted(tmp_path, source, text):
    result, _ = imported(tmp_path, VAULT | {"book.md": f"# T\n\n{source}"})
    assert (result.text, result.messages) == (f"T {text}", [])


def test_any_other_plugin_gets_one_message_for_its_kind(tmp_path):
    blocks = "```dataview\nFROM zz\n```\n```gadget\nwheel\n```\n```python\ncode\n```\n"
    result, said = imported(tmp_path, VAULT | {"book.md": f"# T\n\n{blocks * 2}"})
    assert result.text == "T wheel code wheel code"
    assert said.count("warning") == 2
    assert "Not converted: 2 dataview blocks, 2 gadget blocks." in said


def test_a_kinds_own_note_takes_obsidians_additions(tmp_path):
    note = (
        "---\nhp: 2\n---\n# Wolf %% zz %%\n\nIt ==bites== {{ 1 if hp==2 else 0 }}. `==a==`\n\n"
        "%%\nzz\n\n## Tactics\n\nzz\n%%\n\n"
        "> [!tip] Hot\n> ## Tactics\n> Run.\n\n## Tactics\n\nHide."
    )
    system = (
        "format: 1\nkinds:\n  foes2: {fields: {hp: number, text: long_text, tactics: long_text}}"
    )
    files = {
        "system.yaml": system,
        "en/foes2/wolf.md": note,
        "en/chapters/1.md": "# T\n::entries foes2",
    }
    result = rendered_game(write_files(tmp_path / "game", files), for_gm=True)
    assert result.text == "T Wolf Hp 2 It bites 1. ==a== Note Tip: Hot Tactics Run. Tactics. Hide."
    assert "<u>bites</u>" in result.html


def test_a_property_that_only_resembles_a_setting_is_printed(tmp_path):
    own = "date of birth: May\npage: 33\nmetal: iron\norder: Rose\nmenu: stew\nauthor: Ann"
    note = f"---\n{own}\ncreated: 2020\nhide armor: yes\n---\nText."
    result, said = imported(tmp_path, {f"folk/{name}.md": note for name in "abc"})
    assert all(word in result.text for word in ("May", "33", "iron", "Rose", "stew", "Ann"))
    assert "2020" not in result.text
    assert "Hidden from the players: 3 properties.\nLeft out: 3 sets of page settings." in said
    assert 'left out: "created"' in (tmp_path / "game/_import.txt").read_text()


@pytest.mark.parametrize(
    ("action", "text"),
    [
        ('{name: "**Melee** `pf2:1` Axe", desc: "+6"}', "Melee [one action] Axe. +6"),
        ('{name: Axe, desc: "dice: d20+6 (+6 to hit)"}', "Axe. +6 to hit"),
        ('{name: Axe, desc: "dice: 1d8 + 2|avg (1d8 + 2) harm"}', "Axe. 1d8 + 2 harm"),
        ('{name: Rest, desc: "Hit dice: 2d8 (9)"}', "Rest. Hit dice: 2d8 (9)"),
    ],
)
def test_an_action_is_printed_as_its_plugins_show_it(tmp_path, action, text):
    block = f"```statblock\nname: Rat\nsecret door: yes\nactions:\n- {action}\n```"
    result, said = imported(tmp_path, {"Rat.md": block})
    assert result.text.endswith(f"Actions {text}")
    assert "Hidden from the players: 1 property." in said


def test_a_note_under_an_infobox_has_one_title_and_shows_its_fields(tmp_path):
    note = (
        "---\nrace: elf\n---\n> [!infobox]\n> # `=this.file.name`\n"
        "> Race: `INPUT[inlineSelect(option(orc)):race]` `INPUT[text:age]`\n\n"
        "# Mara\n\njob:: smith\n\nIn [town:: Ely], at (age:: 90)."
    )
    files = {".obsidian/app.json": "{}", "Folk/Mara.md": note, "Folk/Ned.md": "x"}
    result, _ = imported(tmp_path, files)
    assert result.text == "Folk Mara Mara Race: elf job: smith In town: Ely, at 90. Ned x"


@pytest.mark.parametrize("language", ["en", "ru"])
def test_an_imported_kind_has_all_its_labels(tmp_path, language):
    note = "# Fen\n\n```statblock\nname: Hag\nhp: 22\n```\n"
    imported(tmp_path, {"Fen.md": note}, "--lang", language)
    run = rulepress("check", tmp_path / "game", "--strict")
    assert run.exit_code == 0, run.output
