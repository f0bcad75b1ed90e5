"""Fixtures that tests of several areas share."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from functools import cache
from pathlib import Path

import pytest

from generator.common.bundle import shipped_games
from generator.common.cache import Cache
from generator.reading.games.game import load_game
from generator.typesetting.paper import PAPERS, PrintOptions
from generator.typesetting.press import Press
from tests.browser import chromium
from tests.support import ROOT, handbook_of

# A crash must fail a test, and not pass for a refusal.
os.environ["RULEPRESS_DEBUG"] = "1"


@pytest.fixture(scope="session")
def shipped_book(tmp_path_factory):
    """Makes a shipped game's press and handbook. The workers of one run share their layouts."""
    folder = tmp_path_factory.getbasetemp()
    layouts = Cache((folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder) / "layouts")

    @cache
    def make(game, language, paper="a4", **settings):
        loaded = load_game(shipped_games()[game], settings)
        press = Press(loaded, language, PrintOptions(PAPERS[paper]), layouts)
        return press, handbook_of(press)

    return make


def new_environment(folder, requirement):
    """Install `requirement` into a new virtual environment. Returns its `rulepress`.

    The libraries are borrowed from this environment, which saves fetching them again.
    """
    venv.create(folder)
    paths = sysconfig.get_paths("venv", vars={"base": folder, "platbase": folder})
    scripts = Path(paths["scripts"])
    install = ["pip", "--python", scripts / "python", "install", "--quiet", "--no-deps"]
    subprocess.run([sys.executable, "-m", *install, requirement], check=True)
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return scripts / "rulepress"


@pytest.fixture(scope="session")
def clean_checkout(tmp_path_factory):
    """The project's files as a repository of their own, with nothing that git ignores."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in ("rules", "generator", "templates", "content"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / name, copy)
    git = ["git", "-C", copy, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy", "--no-gpg-sign"]):
        subprocess.run([*git, *step], check=True)
    return copy


@pytest.fixture(scope="session")
def installed_rulepress(tmp_path_factory, clean_checkout):
    """The `rulepress` of a wheel, installed in a new virtual environment."""
    wheels = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", wheels]
    subprocess.run(build, cwd=clean_checkout, check=True, capture_output=True)
    return new_environment(tmp_path_factory.mktemp("environment"), next(wheels.glob("*.whl")))


@pytest.fixture(scope="module")
def one_browser():
    """Starting Chromium takes longer than most tests in it, so a module's tests share it."""
    with chromium():
        yield
