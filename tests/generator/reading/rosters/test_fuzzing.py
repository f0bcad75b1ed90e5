"""Whatever is done to a roster, reading it ends in characters or in messages."""

import io
import random
import zipfile

import pytest

from tests.generator.reading.rosters.support import FILES, game, read, written
from tests.generator.reading.rosters.test_filled_sheets import sheet
from tests.generator.reading.rosters.test_workbooks import packed

SCRAPS = [
    *(bytes([byte]) for byte in b"\"',;:\t\n\r\0 -+#&*![]{}<>/\\|?=%09\xff"),
    *(
        text.encode()
        for text in ["\u00a0", "\u2028", "²", "٣", "\ufeff", "\\ud800", "null", "9" * 30]
    ),
]


def mangled(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 4)):
        at, other = chance.randrange(len(data) + 1), chance.randrange(len(data) + 1)
        scrap = chance.choice([b"", data[other : other + 20], chance.choice(SCRAPS)])
        data[at : at + chance.choice([0, 1, 1, len(scrap), 8])] = scrap
    return bytes(data)


def mangled_inside(data, chance):
    with zipfile.ZipFile(io.BytesIO(data)) as package:
        parts = {name: package.read(name) for name in package.namelist()}
    name = chance.choice(
        [n for n in parts if any(w in n for w in ("sheet", "book", "content", "red"))]
    )
    return packed(parts | {name: mangled(parts[name], chance)})


def sample(suffix):
    if suffix == ".pdf":
        return sheet({"c1": {"name": "Ada", "age": "30", "notes__more1": "x"}}, system="erls")
    if suffix == ".json":
        party = read((FILES / "erls.yaml").read_bytes(), ".yaml", game("erls"))
        return written(party.characters[:1], "json", game("erls"))
    names = {".yaml": "erls", ".csv": "erls-excel"}
    return (FILES / f"{names.get(suffix, 'erls-libreoffice')}{suffix}").read_bytes()


def fuzz(suffix, seeds):
    original = sample(suffix)
    for seed in seeds:
        chance = random.Random(seed)
        is_inside = suffix in (".xlsx", ".ods") and seed % 4
        data = (mangled_inside if is_inside else mangled)(original, chance)
        reading = read(data, suffix, game("erls"))
        assert reading.characters or reading.errors or reading.warnings, seed
        assert all(error.startswith(f"party{suffix}") for error in reading.errors), seed
        written(reading.characters, "json", game("erls"))


@pytest.mark.parametrize("suffix", [".csv", ".yaml", ".json", ".xlsx", ".ods", ".pdf"])
def test_mangled_files(suffix):
    fuzz(suffix, range(80))
