"""`rulepress new`: a starter game and house rules."""

import json
import re
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from generator.common.files import Reader
from generator.pipelines.authoring.schemas import json_schema
from generator.reading.formats.yaml import read_yaml
from generator.reading.games.game import load_game
from tests.generator.book.markup.support import rendered_game
from tests.support import ROOT, pdf_pages, rulepress, small_game, tree, write_files


def new(folder, *options):
    run = rulepress("new", folder, *options)
    assert run.exit_code == 0, run.output
    return folder


def schema_faults(path):
    """By the schema that the file's first line leads an editor to."""
    text = path.read_text("utf-8")
    schema = path.parent / re.match(r"# yaml-language-server: \$schema=(.*)", text)[1]
    validator = jsonschema.Draft202012Validator(json.loads(schema.read_text("utf-8")))
    return [fault.message for fault in validator.iter_errors(YAML(typ="safe").load(text))]


def test_a_game_in_another_language_builds_everything_with_one_warning(tmp_path):
    game = new(tmp_path / "mein-spiel", "--lang", "de")
    (game / "layout.yaml").unlink()
    labels = game / "de" / "labels.yaml"
    text = labels.read_text("utf-8").replace('#  contents: "Contents"', "  contents: Inhalt")
    labels.write_text(text, "utf-8")
    run = rulepress("build", game, "--out", tmp_path / "out", "--jobs", 1)
    (warning,) = re.findall(r".*(?:warning|error):.*", run.stderr)
    assert 'no "de" wording' in warning
    out = tmp_path / "out" / "mein-spiel" / "de"
    kinds = {"handbook", "handbook-gm", "screen", "handouts", "sheet", "party", "party-summary"}
    assert kinds <= {path.stem for path in out.glob("*.pdf")}
    assert (tmp_path / "out" / "site" / "index.html").is_file()
    book = " ".join(" ".join(pdf_pages(out / "handbook.pdf", "-layout")).split())
    assert all(words in book for words in ("Mein Spiel", "Inhalt", "Table"))


def test_the_starter_has_no_fault_in_any_language_once_its_interface_is_given(tmp_path):
    game = new(tmp_path / "mine", "--lang", "en,ru", "--lang", "pt-BR")
    labels = game / "pt-BR" / "labels.yaml"
    labels.write_text(re.sub(r"(?m)^#(?=  )", "", labels.read_text("utf-8")), "utf-8")
    run = rulepress("check", game, "--strict")
    assert run.exit_code == 0, run.output
    editions = load_game(game).editions
    assert editions["pt-BR"].interface == editions["en"].interface


@pytest.mark.parametrize("options", [["--lang", "en,ru,de"], ["--extends", "heroic-3d6"]])
def test_each_file_is_wired_to_a_schema_that_finds_a_misspelt_key(tmp_path, options):
    game = new(tmp_path / "mine", *options)
    for path in [game / "system.yaml", game / "layout.yaml", *game.glob("*/labels.yaml")]:
        assert schema_faults(path) == []
        path.write_text(path.read_text("utf-8") + "\ntabels: {}\n", "utf-8")
        assert "tabels" in "".join(schema_faults(path))


@pytest.mark.parametrize("name", ["system.yaml", "layout.yaml", "labels.yaml"])
def test_the_schemas_accept_the_shipped_games(name):
    validator = jsonschema.Draft202012Validator(json_schema(name))
    for path in (ROOT / "content").rglob(name):
        data = json.loads(json.dumps(read_yaml(Reader().read(path)).data))
        faults = map(jsonschema.exceptions.best_match, ([f] for f in validator.iter_errors(data)))
        assert [(str(path), fault.json_path, fault.message[:80]) for fault in faults] == []


def test_house_rules_change_nothing_until_a_comment_is_taken_off(tmp_path):
    game = new(tmp_path / "our-table", "--extends", "erls")
    parent = load_game(ROOT / "content" / "erls")
    assert load_game(game).spec.lookups == parent.spec.lookups
    system = game / "system.yaml"
    text = re.sub(r"(?m)^# (?=constants:|lookups:|omit_|  +\w+:)", "", system.read_text("utf-8"))
    system.write_text(text.replace("untrained_penalty: -5", "untrained_penalty: -3"), "utf-8")
    changed = load_game(game)
    assert changed.rules.constants == {**parent.rules.constants, "untrained_penalty": -3}
    assert changed.spec.lookups == parent.spec.lookups
    assert {edition.labels.title for edition in changed.editions.values()} == {"Our Table"}
    assert schema_faults(system) == []


def test_house_rules_can_extend_a_folder_by_its_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    small_game(tmp_path / "games" / "base")
    new(Path("ours/Стол {{ №1 }}"), "--extends", "games/base")
    result = rendered_game(tmp_path / "ours" / "Стол {{ №1 }}")
    assert ("Reach 7." in result.text, result.messages) == (True, [])


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["taken"], 1, "nothing is overwritten"),
        (["taken/notes.txt"], 1, "nothing is overwritten"),
        (["taken/notes.txt/mine"], 1, "cannot be written"),
        (["hidden"], 1, "Nothing was changed"),
        (["site"], 1, "already a name"),
        (["a/mine", "--extends", "erl"], 1, "erls"),
        (["a/mine", "--extends", "erls", "--lang", "de"], 1, 'not written in "de"'),
        (["a/mine", "--from", "none.md"], 1, "no such file"),
        (["a/mine", "--from", "taken"], 1, "no Markdown text"),
        (["a/mine", "--from", "taken/picture.png"], 1, "picture.png"),
        (["a/mine", "--lang", "../x"], 2, "--lang"),
        (["a/mine", "--extends", "erls", "--from", "taken"], 2, "not both"),
    ],
)
def test_a_refusal_leaves_everything_as_it_was(tmp_path, monkeypatch, arguments, status, message):
    monkeypatch.chdir(tmp_path)
    files = {"taken/notes.txt": "mine", "taken/picture.png": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"}
    write_files(tmp_path, files | {"hidden/.schemas/labels.json": "mine"})
    before = tree(tmp_path), sorted(tmp_path.rglob("*"))
    run = rulepress("new", *arguments)
    assert (run.exit_code, message in run.stderr) == (status, True), run.stderr
    assert (tree(tmp_path), sorted(tmp_path.rglob("*"))) == before


def test_a_fresh_repository_is_empty_enough(tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path / "deep-vale", {".git/HEAD": "ref"}))
    new(".")
    assert load_game(Path.cwd()).editions["en"].labels.title == "Deep Vale"


def test_a_starter_in_russian_alone_has_no_fault(tmp_path):
    assert rulepress("new", tmp_path / "game", "--lang", "ru").exit_code == 0
    run = rulepress("check", tmp_path / "game", "--strict")
    assert run.exit_code == 0, run.stderr
