"""A stranger's game folder runs no code, and reaches neither the network nor other files."""

import base64
import io
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pikepdf
import pytest
from PIL import Image

from generator.common import limits
from tests.support import SMALL_SYSTEM, pdf_pages, rulepress, small_game, tree, write_files

CHAPTER, BOOK = "en/chapters/1-rolls.md", "templates/handbook/book.html"
LISTENERS = []
sys.addaudithook(lambda event, arguments: [hear(event, arguments) for hear in LISTENERS])


@pytest.fixture(scope="module")
def server():
    """A server of the test's own, which counts as the network."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.server.requests.append(self.path)
            self.send_error(404)

    with HTTPServer(("127.0.0.1", 0), Handler) as own:
        own.requests = []
        threading.Thread(target=own.serve_forever, daemon=True).start()
        yield own
        own.shutdown()


@pytest.fixture
def build(tmp_path, server):
    """Builds a game, in whose files OUTSIDE and REMOTE stand for what it must not reach."""
    Image.new("RGB", (4, 4)).save(png := io.BytesIO(), "PNG")
    outside = write_files(tmp_path / "outside", {"a.png": png.getvalue(), "a.txt": "title: Secret"})
    before, remote = tree(outside), f"http://127.0.0.1:{server.server_port}"

    def run(files, only="handbook", links=None):
        def filled(text):
            return text.replace("OUTSIDE", str(outside)).replace("REMOTE", remote)

        game = small_game(tmp_path / "game", {name: filled(text) for name, text in files.items()})
        for name, target in (links or {}).items():
            (game / name).unlink(missing_ok=True)
            (game / name).symlink_to(outside / target)
        reached = []

        def hear(event, arguments):
            is_outside = event in ("open", "os.listdir") and "outside" in str(arguments[0])
            if is_outside or event in ("os.system", "socket.connect", "socket.getaddrinfo"):
                reached.append((event, arguments))

        LISTENERS.append(hear)
        try:
            options = ["--out", tmp_path / "out", "--only", only, "--jobs", "1"]
            result = rulepress("build", game, *options)
        finally:
            LISTENERS.clear()
        assert (reached, server.requests, tree(outside)) == ([], [], before)
        assert {path.name for path in tmp_path.iterdir()} <= {"game", "out", "outside"}
        return result

    return run


def svg(content):
    return f'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{content}</svg>'


def showing(picture):
    return {CHAPTER: "# A\n\n![x](a.svg)\n", "a.svg": picture}


def formula(text):
    return {"system.yaml": f"{SMALL_SYSTEM}formulas:\n  f: {text}\n"}


REFUSED = {
    "yaml tag": ({"layout.yaml": "accent: !!python/object/apply:open [OUTSIDE/a.txt]"}, "yaml:1"),
    "formula call": (formula("open('OUTSIDE/a.txt')"), "system.yaml:17"),
    "formula attribute": (formula("target.__class__"), "system.yaml:17"),
    "inline formula": ({CHAPTER: "# A\n\n{{ open('OUTSIDE/a.txt') }}"}, "1-rolls.md:3"),
    "table id": ({"system.yaml": SMALL_SYSTEM.replace("  odds:", "  ../../../x:")}, "system.yaml"),
    "language": ({"system.yaml": f"{SMALL_SYSTEM}languages: [../outside]"}, "system.yaml:16"),
    "image": ({CHAPTER: "# A\n\n![x](../../../outside/a.png)"}, "outside the game's folder"),
    "html image": ({CHAPTER: '# A\n\n<img src="../../../outside/a.png">'}, "outside the game's"),
    "cover": ({"layout.yaml": "cover: {image: OUTSIDE/a.png}"}, "outside the game's folder"),
    "font": ({"layout.yaml": "fonts: {text: {regular: OUTSIDE/a.txt}}"}, "outside the game's"),
    "css url": ({"custom.css": "p {background: url(../outside/a.png)}"}, "outside the game's"),
    "svg image": (showing(svg('<image href="file://OUTSIDE/a.png"/>')), "which is not read"),
    "svg entity": (
        showing('<!DOCTYPE svg [<!ENTITY e SYSTEM "OUTSIDE/a.txt">]>' + svg("<text>&e;</text>")),
        "not a sound SVG",
    ),
    "postscript": ({CHAPTER: "# A\n\n![x](a.png)", "a.png": "%!PS-Adobe-3.0"}, "not a picture"),
    "template globals": ({BOOK: "{{ ui.__globals__ }}"}, "book.html:1"),
    "template object": ({BOOK: "{{ ui.__self__.system.files }}"}, "book.html:1"),
    "template include": ({BOOK: "{% include '../../outside/a.txt' %}"}, "book.html:1"),
    "template size": ({BOOK: "{{ 'x' * 10 ** 12 }}"}, "too large"),
    "template image": ({BOOK: '<img src="file://OUTSIDE/a.png">'}, "Failed to load image"),
    "template remote": ({BOOK: '<img src="REMOTE/a.png">'}, "Failed to load image"),
}


@pytest.mark.parametrize(("files", "message"), REFUSED.values(), ids=REFUSED)
def test_refused(build, files, message):
    result = build(files)
    assert result.exit_code == 1
    assert message in result.stderr


@pytest.mark.parametrize(
    ("name", "target"),
    [(CHAPTER, "a.txt"), ("en/labels.yaml", "a.txt"), ("custom.css", "a.txt"), ("templates", ".")],
)
def test_a_link_out_of_the_folder_is_refused(build, name, target):
    assert "outside the game's folder" in build({}, links={name: target}).stderr


def test_a_remote_image_is_a_warning_and_its_description(build, tmp_path):
    result = build({CHAPTER: "# A\n\n![The old map](REMOTE/a.png)\n"})
    assert (result.exit_code, "1-rolls.md:3: warning" in result.stderr) == (0, True)
    assert "The old map" in pdf_pages(tmp_path / "out/game/en/handbook.pdf")[-1]


def test_styles_and_pictures_load_nothing(build, tmp_path):
    inner = base64.b64encode(svg('<image href="../outside/a.png"/>').encode()).decode()
    css = f"""@import "REMOTE/a.css"; p {{background: url(REMOTE/a.png)}}
        h1 {{background: url(data:image/svg+xml;base64,{inner})}}
        p::after {{content: "</style><script>x</script>"}}"""
    picture = svg('<style>@import url(REMOTE/b.css);</style><rect width="9" height="9"/>')
    result = build(showing(picture) | {"custom.css": css})
    assert "custom.css:1: warning: @import is left out" in result.stderr
    assert 'a.png" is not fetched' in result.stderr


def test_no_file_is_attached_to_a_pdf(build, tmp_path):
    links = '<link rel="attachment" href="{0}"><a rel="attachment" href="{0}">file</a>'
    page = "<title>t</title><h1>T</h1>" + links.format("file://OUTSIDE/a.txt")
    for files in ({CHAPTER: f"# A\n\n{page}\n"}, {BOOK: page}):
        result = build(files)
        pdf = pikepdf.open(tmp_path / "out/game/en/handbook.pdf")
        assert not [o for o in pdf.objects if isinstance(o, pikepdf.Dictionary) and "/EF" in o]
    assert "book.html: notice: This replaces one of Rulepress's templates" in result.stderr


def test_a_template_that_loops_is_stopped(build, monkeypatch):
    monkeypatch.setattr(limits, "TEMPLATE_SECONDS", 0.2)
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    assert "book.html:1: error: This template fails: it runs" in build({BOOK: loops}).stderr


def test_a_characters_name_is_no_path(build, tmp_path):
    roster = "characters: [{name: ../../../../outside/a}, {name: OUTSIDE/b}, {name: '..'}]"
    assert build({"en/roster.yaml": roster}, only="sheets").exit_code == 0
    assert len(list((tmp_path / "out/game/en/characters").iterdir())) == 3
