"""A chapter's front matter, and whether it keeps the whole file from the players."""

import re

from generator.game.text.gm_marks import gm_flag, is_gm_key, names_secret

_FRONT_MATTER = re.compile(
    r"\A(?:\s*+<!--.*?-->){0,9}\s*?---[ \t]*\n"
    r"((?-s:(?:[\w-]+:(?: .*)?|(?i:gm) ?:.*|[ \t-]+.*|#.*|)\n){1,200}?)(?:---|\.\.\.)[ \t]*$",
    re.MULTILINE | re.DOTALL,
)
_LONG_VALUE = re.compile(r"^([\w-]+): *(?:[|>][+-]?)? *\n((?:(?:[ \t]+|- ).*\n|\n)+)", re.MULTILINE)
_PUBLISHING = ("publish", "published", "dg-publish", "public", "share", "visible")
_GROUPING = ("tags", "tag", "class", "classes", "cssclass", "cssclasses", "visibility", "audience")
# Front matter that is mistyped or misplaced: the lines under a ruler, or those that open the file.
_LOOSE_MATTER = re.compile(
    r"(?:\A(?=[a-z])|^[ \t]*+(?:[-+—–]++ *+\n|--- ?(?=\w)))(?:.++\n?)+", re.M
)
# There a setting may stand among others in braces, or have lost its colon or its value.
_LOOSE_SETTING = re.compile(
    r"""^(?:\{.{0,200},)?[ \t{.-]*+["']?([\w-]++(?i: only)?)["']?[ \t]*+[:=]?[ \t]*+["']?"""
    r"(true|false|yes|no|on|1|да|нет|)[\"']?[ \t.;}-]*+(?:#.*|,.*\})?$",
    re.MULTILINE | re.IGNORECASE,
)
# Elsewhere "Hidden: yes" is a line of a trap's description, and "GM: yes" one of speech.
_GM_SETTING = re.compile(
    r"""^[ \t{>-]*+["']?((?i:gm(?:[-_ ]?only)?))["']?[ \t]*+[:=][ \t]*+["']?"""
    r"((?i:true)|(?<=gm: )yes)[\"']?[ \t,}-]*+(?:#.*)?$",
    re.MULTILINE,
)


def front_matter(text: str) -> tuple[dict[str, str], str]:
    """Its values, each as one line, and the text with blank lines in its place."""
    found = _FRONT_MATTER.match(text)
    pairs = re.findall(r"^([\w-]+) ?:(.*)$", found[1], re.MULTILINE) if found else []
    if not found or not pairs:
        return {}, text
    values = {key.lower(): value.strip().strip("\"'") for key, value in pairs}
    for key, written in _LONG_VALUE.findall(found[1]):
        items = re.findall(r"^\s*- +(?:name: +)?[\"']?(.*?)[\"']? *$", written, re.MULTILINE)
        values[key.lower()] = ", ".join(items) or " ".join(written.split())
    return values, "\n" * found[0].count("\n") + text[found.end() :]


def hiding_settings(text: str) -> dict[int, str]:
    """By line, each setting that hides a file: in its front matter, or astray in its text."""
    matter = front_matter(text)[0].items()
    hiding = [f"{key}: {value}" for key, value in matter if _hides(key, value)]
    found = {1: hiding[0]} if hiding else {}
    loose = (
        setting
        for block in _LOOSE_MATTER.finditer(text)
        for setting in _LOOSE_SETTING.finditer(text, *block.span())
        if setting[1].islower()
        or (is_gm_key(setting[1]) and (not block.start() or block[0].rstrip().endswith("--")))
    )
    line, done = 1, 0
    for setting in sorted([*loose, *_GM_SETTING.finditer(text)], key=re.Match.start):
        if _hides(setting[1].lower(), setting[2]):
            line, done = line + text.count("\n", done, setting.start()), setting.start()
            found[line] = f"{setting[1]}: {setting[2]}"
    return found


def _hides(key: str, value: str) -> bool:
    value = value.lower().partition(" #")[0].strip("\"' ")
    if key in _GROUPING:
        return any(map(names_secret, re.findall(r"[\w-]+", value)))
    flag = gm_flag({"1": True, "0": False}.get(value, value))
    if key in _PUBLISHING:
        return flag is False
    if is_gm_key(key):
        return flag is not False
    return bool(flag) and (key == "draft" or names_secret(key))
