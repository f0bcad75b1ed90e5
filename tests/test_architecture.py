"""The direction of imports, and that the product knows no game."""

import ast
import re
from collections import Counter, defaultdict
from graphlib import TopologicalSorter

from generator.common.bundle import shipped_games
from tests.support import ROOT

SOURCES = sorted([*(ROOT / "rules").rglob("*.py"), *(ROOT / "generator").rglob("*.py")])
# Each stage may import only those before it.
STAGES = ["common", "game", "reading", "typesetting", "book", "documents", "pipelines", "cli"]
RENDERERS = {"typesetting", "book", "documents"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def package_of(name):
    """The folder that holds an imported module, or the module of an imported name."""
    parts = name.split(".")
    while not ROOT.joinpath(*parts).is_dir():
        parts.pop()
    return ".".join(parts)


def package_imports():
    graph = defaultdict(set)
    for path in SOURCES:
        own = ".".join(path.parent.relative_to(ROOT).parts)
        names = (name for name in imports(path) if name.startswith(("generator.", "rules.")))
        graph[own] |= set(map(package_of, names)) - {own}
    return graph


def test_generator_holds_only_its_stages():
    held = {path.relative_to(ROOT).parts[1] for path in (ROOT / "generator").rglob("*.py")}
    assert held == {*STAGES, "__init__.py", "api.py"}


def test_imports_run_one_way():
    for package, used in package_imports().items():
        stages = {name.split(".")[1] for name in used if name.startswith("generator.")}
        if package.startswith("rules"):
            assert not stages, package
        elif package != "generator":
            stage = package.split(".")[1]
            assert stages <= set(STAGES[: STAGES.index(stage) + 1]), package
            assert not (stage in RENDERERS and "reading" in stages), package


def test_no_packages_import_each_other_in_a_circle():
    graph = package_imports()
    assert set(TopologicalSorter(graph).static_order()) == set(graph)


def test_no_two_public_classes_share_a_name():
    nodes = (node for path in SOURCES for node in ast.walk(ast.parse(path.read_bytes())))
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def test_core_touches_no_file():
    for path in (ROOT / "rules").rglob("*.py"):
        assert not {name.split(".")[0] for name in imports(path)} & {"os", "io", "pathlib", "sys"}


def test_one_module_imports_weasyprint():
    users = [p for p in SOURCES if any(name.startswith("weasyprint") for name in imports(p))]
    assert users == [ROOT / "generator/typesetting/pdf/engine.py"]


def test_no_game_is_named_outside_its_folder():
    ids = re.compile(rf"\b({'|'.join(shipped_games())})\b", re.IGNORECASE)
    for path in [*SOURCES, *(path for path in (ROOT / "templates").rglob("*") if path.is_file())]:
        lines = path.read_text(encoding="utf-8").splitlines()
        named = [
            line for line in lines if ids.search(line) and not line.startswith("      rulepress ")
        ]
        assert named == [], path
