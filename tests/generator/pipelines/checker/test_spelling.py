"""Games that load, but would not print what their author meant."""

from tests.support import rulepress, write_files

SYSTEM = """\
format: 1
languages: [ru]
constants: {most_points: 6}
lookups:
  spells: {light: {level: 1}}
  abilities: [might, wits, charm]
  classes:
    knight: {die: d10, armour: heavy, ability: might, magic: false}
    thief: {die: d6, armour: light, ability: wits, magic: false}
    bard: {die: d6, armour: none, ability: charm, magic: true}
tables:
  classes: {axes: {class: classes}}
"""
LABELS = """\
title: Курганы
constants: {most_points: Очки}
lookups:
  spells: {light: Свет}
  abilities: {might: Сила, wits: Ум, charm: Обаяние}
  classes: {knight: Рыцарь, thief: Вор, bard: Бард}
tables: {classes: Классы}
inputs: {class: Класс, die: Кость, armour: Доспех, ability: Главное, magic: Магия}
outcomes: {heavy: Тяжёлый, light: Лёгкий, none: Никакой}
"""


def game(folder, system=SYSTEM, labels=LABELS):
    return write_files(folder, {"system.yaml": system, "ru/labels.yaml": labels})


def warnings(folder):
    *lines, _ = rulepress("check", folder).stderr.splitlines()
    return [line.partition(": warning: ")[2] for line in lines]


def test_a_lookup_is_printed_whole_in_its_own_words(tmp_path):
    assert warnings(game(tmp_path)) == []
    lines = [line.split() for line in rulepress("table", tmp_path, "classes").stdout.splitlines()]
    assert lines[1] == ["Класс", "Кость", "Доспех", "Главное", "Магия"]
    assert lines[3] == ["Вор", "d6", "Лёгкий", "Ум", "нет"]


def test_words_of_a_table_that_would_be_foreign_or_a_namesakes(tmp_path):
    labels = LABELS.replace("class: Класс, ", "").replace(", light: Лёгкий, none: Никакой", "")
    found = warnings(game(tmp_path, labels=labels))
    assert [each.split(". ")[0] for each in found] == [
        '"class" has no label in ru/labels.yaml, so it is printed as Class',
        '"light" is printed as Свет, like the row of spells',
        '"none" has no label in ru/labels.yaml, so it is printed as None',
    ]


def test_a_house_rule_that_misspells_what_it_changes(tmp_path):
    game(tmp_path / "parent")
    rules = """\
format: 1
extends: ../parent
constants: {most_point: 8}
lookups:
  classes:
    thief: {ability: witts}
    monk: {die: d8, armor: none, ability: wits, magic: false}
"""
    found = warnings(game(tmp_path / "child", rules, "title: Свои"))
    assert [each for each in found if "Did you mean" in each] == [
        '"most_point" is a new constant, and changes none of the inherited ones. '
        'Did you mean "most_points"?',
        '"witts" is no row of abilities, unlike the rest of this column. Did you mean "wits"?',
        'No other row of classes has a column "armor". Did you mean "armour"?',
    ]
