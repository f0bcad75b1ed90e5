"""A PDF's page count, and a picture of its first page."""

import io
import json
from collections.abc import Callable

from generator.common.cache import Cache
from generator.documents.site.facts import Preview
from generator.typesetting.images import data_url

_LONG_SIDE = 300  # pixels


def preview(digest: str, read: Callable[[], bytes], cache: Cache, pictured: bool) -> Preview:
    """`read` gives the PDF that has `digest`, and is not called if its preview is in the cache."""
    found = cache.get(f"preview {digest} {pictured}", lambda: _examined(read(), pictured))
    return Preview(*json.loads(found))


def _examined(pdf: bytes, pictured: bool) -> bytes:
    import pypdfium2  # It is slow to import, and the result is cached.

    document = pypdfium2.PdfDocument(pdf)
    try:
        (width, height), url = document.get_page_size(0), ""
        if pictured:
            document.init_forms()
            image = document[0].render(scale=2 * _LONG_SIDE / max(width, height)).to_pil()
            image.reduce(2).save(picture := io.BytesIO(), "WEBP", quality=70)
            url = data_url(picture.getvalue(), "image/webp")
        return json.dumps([len(document), width, height, url]).encode()
    finally:
        document.close()
