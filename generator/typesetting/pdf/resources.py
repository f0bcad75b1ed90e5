"""All that a document may load: its fonts, and data that is written into it."""

from collections.abc import Mapping
from urllib.request import DataHandler, Request

# Pillow would hand PostScript to Ghostscript, so data is known by its first bytes or refused.
_SIGNATURES = (
    *(b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"<", b"\xef\xbb\xbf<"),
    *(b"\0\1\0\0", b"OTTO", b"true", b"wOFF", b"wOF2"),
)


def load(url: str, fonts: Mapping[str, bytes]) -> tuple[bytes, str]:
    """The bytes and the media type at `url`. Raises ValueError for any file or address."""
    if url in fonts:
        return fonts[url], "font/ttf"
    if not url.startswith("data:"):
        raise ValueError("only files that a chapter, layout.yaml or custom.css names are read")
    with DataHandler().data_open(Request(url)) as response:
        data: bytes = response.read()
        if not data.lstrip().startswith(_SIGNATURES):
            raise ValueError("this is neither a picture nor a font")
        return data, response.headers.get_content_type()
