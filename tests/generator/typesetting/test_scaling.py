"""Large pictures, scaled down."""

import base64
import io

import pytest
from PIL import Image

from generator.common.cache import Cache
from generator.typesetting.images import data_url
from generator.typesetting.scaling import natural_size, scaled
from tests.pictures import picture


def smaller(data, pixels):
    url = scaled(data_url(data, "image/png"), pixels, Cache())
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


@pytest.mark.parametrize(
    ("kind", "mode", "saved"),
    [
        ("JPEG", "RGB", "JPEG"),
        ("JPEG", "CMYK", "JPEG"),
        ("JPEG", "L", "JPEG"),
        ("PNG", "RGBA", "PNG"),
        ("PNG", "LA", "PNG"),
        ("GIF", "P", "PNG"),
        ("WEBP", "RGB", "WEBP"),
    ],
)
def test_it_keeps_its_shape_and_colour(kind, mode, saved):
    data = picture(800, 400, kind, mode=mode)
    result = smaller(data, 200)
    assert (result.format, result.size) == (saved, (202, 101))
    before = Image.open(io.BytesIO(data)).convert("RGBA").getpixel((9, 9))
    assert result.convert("RGBA").getpixel((9, 9)) == pytest.approx(before, abs=3)


def test_a_transparent_colour_stays_transparent():
    data = picture(800, 400, colour=(1, 2, 3), transparency=(1, 2, 3))
    assert smaller(data, 200).getpixel((9, 9))[3] == 0


def test_a_photograph_taken_sideways_is_measured_and_scaled_upright():
    exif = Image.Exif()
    exif[0x0112] = 6
    data = picture(800, 400, "JPEG", exif=exif)
    assert natural_size(data_url(data, "image/jpeg")) == (300, 600)
    assert smaller(data, 100).size == (101, 202)


def test_small_pictures_line_art_and_animations_are_left_alone():
    frames = {"save_all": True, "append_images": [Image.new("RGB", (800, 400), "red")]}
    for data in picture(220, 9), picture(800, 400, mode="1"), picture(800, 400, "GIF", **frames):
        url = data_url(data, "image/png")
        assert scaled(url, 200, Cache()) == url


@pytest.mark.parametrize(
    ("attributes", "size"),
    [('width="1in" height="2in"', (72, 144)), ('height="40" viewBox="0,0,30,10"', (90, 30))],
)
def test_the_size_of_a_drawing(attributes, size):
    assert natural_size(data_url(f"<svg {attributes}/>".encode(), "image/svg+xml")) == size
