"""What a Mac or Windows does otherwise, as far as it can be tried on any system."""

import io
import sys
import tomllib
from ctypes.macholib import dyld

import pikepdf
import pytest
from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

from generator.typesetting.fonts import shipped_face
from generator.typesetting.pdf.engine import look_in_homebrew
from tests.support import ROOT, rulepress, small_game


def requirements(system, machine):
    written = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    platform = {"sys_platform": system, "platform_machine": machine}
    return [r for r in map(Requirement, written) if not r.marker or r.marker.evaluate(platform)]


@pytest.mark.parametrize(
    ("system", "machine", "with_wheel", "without"),
    [
        ("darwin", "arm64", "10.13.0.post1", "10.18.4"),
        ("darwin", "x86_64", "9.11.0", "10.13.0.post1"),
    ],
)
def test_a_mac_asks_for_a_pikepdf_that_has_a_wheel(system, machine, with_wheel, without):
    (wanted,) = (each for each in requirements(system, machine) if each.name == "pikepdf")
    assert list(wanted.specifier.filter([with_wheel, without])) == [with_wheel]


def test_only_windows_on_arm_goes_without_the_accelerators():
    def names(*platform):
        return {each.name for each in requirements(*platform)}

    assert names("win32", "AMD64") == names("darwin", "arm64") == names("linux", "aarch64")
    assert names("win32", "AMD64") - names("win32", "ARM64") == {"ruamel.yaml.clib", "uharfbuzz"}


def test_a_font_is_cut_down_alike_without_uharfbuzz(monkeypatch):
    def widths():
        font = TTFont(io.BytesIO(shipped_face("text", "regular").subset("Aя 7")))
        return {code: font["hmtx"][name][0] for code, name in font.getBestCmap().items()}

    usual = widths()
    monkeypatch.setitem(sys.modules, "uharfbuzz", None)
    assert widths() == usual
    assert set(usual) == set(map(ord, "Aя 7"))


def test_a_filled_sheet_is_read_by_an_older_pikepdf(tmp_path, monkeypatch):
    game = small_game(tmp_path / "game")
    rulepress("build", game, "--only", "sheets", "--jobs", "1", "--out", tmp_path / "out")
    monkeypatch.delattr(pikepdf.settings, "set_qpdf_limits", raising=False)
    assert "Ada" in rulepress("roster", game, tmp_path / "out/game/en/characters/Ada.pdf").stdout


@pytest.mark.parametrize(
    ("machine", "homebrew"), [("arm64", ["/opt/homebrew/lib"]), ("x86_64", [])]
)
def test_ctypes_is_led_to_homebrews_pango_after_the_users_own_folders(machine, homebrew):
    environment = {"DYLD_FALLBACK_LIBRARY_PATH": "/mine"}
    look_in_homebrew(environment, machine)
    searched = dyld.dyld_fallback_library_path(environment)
    assert searched == ["/mine", *homebrew, "/usr/local/lib", "/usr/lib"]
