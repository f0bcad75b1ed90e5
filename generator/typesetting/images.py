"""A game's pictures, checked and written into the document that shows them."""

import base64
import io
import posixpath
import re
import warnings
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

from generator.common import limits
from generator.common.files import GameFiles, SourceFile, digest
from generator.common.problems import Place, failure
from generator.game.model.game import Picture

FORMATS = ("PNG", "JPEG", "GIF", "WEBP")
# By their digests. Every document checks each picture anew, and a large one is slow to decode.
_SOUND_PICTURES: set[str] = set()


def is_remote(address: str) -> bool:
    return bool(re.match(r"\s*([a-z][a-z0-9+.-]+:|[/\\]{2})", address, re.IGNORECASE))


def data_url(data: bytes, media_type: str) -> str:
    return f"data:{media_type};base64,{base64.b64encode(data).decode()}"


def find_file(files: GameFiles, address: str, place: Place, base: str = "") -> SourceFile:
    """The file at `address` from the folder `base`, or else from the game's own folder."""
    for path in dict.fromkeys(each.replace("\\", "/") for each in (unquote(address), address)):
        for folder in dict.fromkeys([base, ""]):
            relative = posixpath.normpath(posixpath.join(folder, path))
            if found := files.find(relative, place):
                return found
            if path.startswith("../"):
                break
    fix = "Correct its path."
    if "\\" in unquote(address):
        fix = "Write / in a path, not \\, which is lost before a dot or another sign."
    raise failure(place, f'There is no file "{unquote(address)}".', fix)


def embedded_image(files: GameFiles, address: str, place: Place, base: str = "") -> str:
    """A `data:` URL for the picture at `address`, which is a path or such a URL itself."""
    if not address.startswith("data:"):
        return image_url(find_file(files, address, place, base), place)
    try:
        data = base64.b64decode(unquote(address.partition(",")[2]))
    except ValueError:
        data = b""
    return image_url(SourceFile(Path("This picture"), data), place)


def picture_url(files: GameFiles, picture: Picture) -> str:
    """A character's or an entry's. A roster outside the game keeps its pictures beside it."""
    if is_remote(picture.address) and not picture.address.startswith("data:"):
        cause = f'The picture "{picture.address[:80]}" is not fetched.'
        raise failure(picture.place, cause, "Save it beside this file, and write its name here.")
    folder = picture.folder.resolve()
    home = next((each for each in files.folders if folder.is_relative_to(each)), None)
    files = files if home else GameFiles([folder], files.reader)
    base = folder.relative_to(home or folder).as_posix()
    return embedded_image(files, picture.address, picture.place, base)


def image_url(source: SourceFile, place: Place) -> str:
    from PIL import Image  # Most games have no pictures.

    if source.path.suffix.lower() == ".svg":
        return data_url(_checked_svg(source, place), "image/svg+xml")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(io.BytesIO(source.data), formats=FORMATS) as image:
                if image.width * image.height > limits.IMAGE_PIXELS:
                    raise Image.DecompressionBombError
                if (key := digest(source.data)) not in _SOUND_PICTURES:
                    image.draft(None, (1, 1))
                    image.load()
                    _SOUND_PICTURES.add(key)
                return data_url(source.data, Image.MIME[image.format or ""].replace("mpo", "jpeg"))
    except Image.DecompressionBombError:
        cause = f"{source.path.name} has more than {limits.IMAGE_PIXELS:,} pixels."
        raise failure(place, cause, "Scale it down.") from None
    except (OSError, SyntaxError, ValueError):
        cause = f"{source.path.name} is damaged, or is not a picture."
        raise failure(place, cause, "Save it as PNG, JPEG, GIF, WebP or SVG.") from None


def _checked_svg(source: SourceFile, place: Place) -> bytes:
    try:
        root = ElementTree.fromstring(source.data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        cause = f"{source.path.name} is not a sound SVG file: {error}."
        raise failure(place, cause, "Export it again as plain SVG.") from None
    for element in root.iter():
        if element.tag.rpartition("}")[2] in ("image", "use", "feImage"):
            for name, address in element.items():
                if name.endswith("href") and not address.startswith(("#", "data:")):
                    cause = f'{source.path.name} draws on "{address[:80]}", which is not read.'
                    raise failure(place, cause, "Embed that picture in the SVG file.")
    return source.data
