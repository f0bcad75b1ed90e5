"""The direction of imports, and that the product knows no game."""

import ast
import re

from generator.bundle import shipped_games
from tests.support import ROOT

SOURCES = sorted([*(ROOT / "rules").rglob("*.py"), *(ROOT / "generator").rglob("*.py")])
COMMANDS = {"cli", "api.py"}
PIPELINE = {"build", "serving", "authoring"}
LOADERS = {"loading", "rosters"}
RENDERERS = {"aids", "comparison", "drawing", "handbook", "markup", "overview", "pdf", "sheets"}
RENDERERS |= {"site", "tables", "typeset"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    for path in SOURCES:
        package, area = path.relative_to(ROOT).parts[:2]
        used = {name.split(".")[1] for name in imports(path) if name.startswith("generator.")}
        forbidden = COMMANDS | PIPELINE | LOADERS | RENDERERS
        if package == "rules":
            forbidden = used
        elif area in COMMANDS:
            forbidden = set()
        elif area in PIPELINE:
            forbidden = COMMANDS
        elif area in LOADERS:
            forbidden -= LOADERS
        elif area in RENDERERS:
            forbidden -= RENDERERS
        assert not used & forbidden, path


def test_core_touches_no_file():
    for path in (ROOT / "rules").rglob("*.py"):
        assert not {name.split(".")[0] for name in imports(path)} & {"os", "io", "pathlib", "sys"}


def test_one_module_imports_weasyprint():
    users = [p for p in SOURCES if any(name.startswith("weasyprint") for name in imports(p))]
    assert users == [ROOT / "generator/pdf/engine.py"]


def test_no_game_is_named_outside_its_folder():
    ids = re.compile(rf"\b({'|'.join(shipped_games())})\b", re.IGNORECASE)
    for path in [*SOURCES, *(path for path in (ROOT / "templates").rglob("*") if path.is_file())]:
        lines = path.read_text(encoding="utf-8").splitlines()
        named = [
            line for line in lines if ids.search(line) and not line.startswith("      rulepress ")
        ]
        assert named == [], path
