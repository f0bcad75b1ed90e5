from pathlib import Path

import pytest

from generator.common.files import SourceFile
from generator.common.problems import Failure
from generator.reading.formats.decoder import decode

RUSSIAN = "name: Ярослава Ёлкина\nnote: «Стой» — и всё\n"
WESTERN = "name: Renée Müller\nnote: “Déjà vu” — à la carte\n"


def decoded(data, encoding=None):
    return decode(SourceFile(Path("file.txt"), data), encoding)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"]
)
def test_russian(encoding):
    assert decoded(RUSSIAN.encode(encoding)) == RUSSIAN


@pytest.mark.parametrize("text", [WESTERN, "Tom’s axe – 5 €", "Þórður"])
def test_western(text):
    assert decoded(text.encode("cp1252")) == text


def test_line_ends_and_composed_letters():
    assert decoded("е\u0308ж\r\nb\rc\r\r\n".encode()) == "ёж\nb\nc\n"


@pytest.mark.parametrize(
    ("data", "encoding", "message"),
    [
        (RUSSIAN.encode() + b"caf\xe9", None, "file.txt:3: error: This line is not utf-8"),
        (RUSSIAN.encode() + b"a\0b", None, "file.txt:3: error: This is not text"),
        (RUSSIAN.encode("cp1251"), "utf-8", "file.txt:1: error"),
        (b"a", "klingon", '"klingon" is not an encoding'),
    ],
)
def test_faults(data, encoding, message):
    with pytest.raises(Failure, match=message):
        decoded(data, encoding)
