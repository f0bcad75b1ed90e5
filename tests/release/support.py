"""The release's files, and ways to see that all that they held is still there.

A later release may add words, keys, options and files, so no comparison here objects to more.
"""

import html
import json
import re
import subprocess
from difflib import SequenceMatcher
from html.parser import HTMLParser
from pathlib import Path

import click
import pikepdf

from tests.support import pdf_pages, rulepress

RELEASE = Path(__file__).parent / "44b5cb7"
GAMES = RELEASE / "games"
_MARKS = re.compile(
    r"\* Suggested|Suggested( Rounding\.)?|Uses suggested values|(?<=ruling )Ruling( 1)?"
    r"|(?<= 10)\*(?= )|\u2060?[†‡]"
)
# The release's dice beside a chapter's title showed chance faces, where they now show its number.
_OPENING_DICE = re.compile(
    r"(Dice|Кубики): \d, \d (?=Chapter|Appendix|Lists|Index|What Is|Глава|Что)"
)


def released(name):
    """What the release gave."""
    return json.loads((RELEASE / "expected" / f"{name}.json").read_bytes())


def without_marks(text):
    """The release marked suggestions and rulings with words, where there are now signs."""
    return _MARKS.sub("", text)


def succeed(*arguments):
    run = rulepress(*arguments)
    assert run.exit_code == 0, run.stderr
    return run


def build(game, out, *options):
    """Build one of the release's games. Returns the messages."""
    return succeed("build", GAMES / game, "--out", out, "--jobs", 1, *options).stderr


def read_roster(game, path):
    return json.loads(succeed("roster", game, path, "--format", "json").stdout)


def losses(then, now, place=""):
    """Each place where the data `now` lacks a key or has another value. Lists keep their length."""
    if isinstance(then, dict) and isinstance(now, dict):
        found = [f"{place}/{key} is gone" for key in then if key not in now]
        pairs = [(key, then[key], now[key]) for key in then if key in now]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        found, pairs = [], zip(range(len(then)), then, now, strict=True)
    else:
        is_same = type(then) is type(now) and then == now
        return [] if is_same else [f"{place} was {then!r}, and is {now!r}"]
    for key, old, new in pairs:
        found += losses(old, new, f"{place}/{key}")
    return found


def lost_passages(then, now):
    """The passages of the text `then` that `now` does not have in the same order."""
    old, new = without_marks(_OPENING_DICE.sub("", then)).split(), without_marks(now).split()
    remaining = iter(new)
    if all(word in remaining for word in old):
        return []
    edits = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [
        f"{' '.join(old[start:end])!r} after {' '.join(old[max(0, start - 4) : start])!r}"
        for edit, start, end, _, _ in edits
        if edit in ("replace", "delete")
    ]


def lost_words(then, now):
    """For a PDF whose pages may break elsewhere, which moves its numbers and running heads."""
    word = re.compile(r"[^\W\d]+")
    return sorted(set(word.findall(without_marks(then))) - set(word.findall(now)))


class _MainText(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.parts, self._is_in_main = [], False
        self.feed(page)

    def handle_starttag(self, tag, _):
        if tag == "main":
            self._is_in_main = True

    def handle_endtag(self, tag):
        if tag == "main":
            self._is_in_main = False

    def handle_data(self, data):
        if self._is_in_main:
            self.parts.append(data)


def text_of(path):
    """The words of a PDF, or of a page's main part, with no trace of where the lines broke."""
    if path.suffix == ".pdf":
        text = re.sub("[\u2010\u00ad]\n", "", "\n".join(pdf_pages(path)))
    else:
        text = " ".join(_MainText(path.read_text("utf-8")).parts)
    return " ".join(text.replace("\u00ad", "").split())


def word_places(pdf):
    """Each word of a PDF, with its page and its x and y in points."""
    run = subprocess.run(["pdftotext", "-bbox", pdf, "-"], capture_output=True, check=True)
    return [
        (html.unescape(word), number, round(float(x)), round(float(y)))
        for number, page in enumerate(run.stdout.decode().split("<page ")[1:], 1)
        for x, y, word in re.findall(r'xMin="(\S+)" yMin="(\S+)"[^>]*>([^<]+)', page)
    ]


def form_values(pdf):
    with pikepdf.open(pdf) as document:
        fields = document.acroform.fields
        return {field.fully_qualified_name: str(field.obj.get("/V", "")) for field in fields}


def marks_in(path):
    """The marks of ejected templates in a file. Each is `ejected_` and the template's path."""
    if path.suffix == ".pdf":
        with pikepdf.open(path) as document:
            scripts = document.Root.get("/Names", {}).get("/JavaScript")
            actions = pikepdf.NameTree(scripts).values() if scripts else []
            text = " ".join([text_of(path), *(_source(action.JS) for action in actions)])
    else:
        text = path.read_text("utf-8")
    return sorted(set(re.findall(r"ejected_\w+?_(?:html|css|js)\b", text)))


def _source(script):
    return script.read_bytes().decode() if isinstance(script, pikepdf.Stream) else str(script)


def document_losses(then, out):
    """What the output folder `out` lacks of a build by the release."""
    found = [f"{path} is gone" for path in then["paths"] if not (out / path).is_file()]
    if found:
        return found
    for key, compare in (("passages", lost_passages), ("words", lost_words)):
        for path, text in then[key].items():
            found += [f"{path}: {lost}" for lost in compare(text, text_of(out / path))]
    for path, values in then["forms"].items():
        found += losses(values, form_values(out / path), path)
    for path, cells in then["tables"].items():
        found += losses(cells, json.loads((out / path).read_bytes()), path)
    return found


def builder_entries(page):
    """What has been typed or ticked in the character builder. A tick is `true`."""
    return page.evaluate(
        """() => [...document.querySelectorAll("#builder-sheet :is(input, textarea)")]
            .map((each) => (each.type === "checkbox" ? each.checked : each.value))
            .filter(Boolean)
            .map(String)"""
    )


def command_options(command):
    """How each option of a command is used, by every spelling, and how many arguments it takes."""
    options = {
        spelling: {
            "is_flag": option.is_flag,
            "repeats": option.multiple,
            "choices": dict.fromkeys(getattr(option.type, "choices", ()), True),
        }
        for option in command.params
        if isinstance(option, click.Option)
        for spelling in option.opts
    }
    arguments = [each for each in command.params if isinstance(each, click.Argument)]
    return {
        "options": options,
        "arguments": {str(number): each.nargs for number, each in enumerate(arguments)},
        "required": sum(each.required for each in command.params),
    }
