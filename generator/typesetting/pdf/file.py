"""A PDF written object by object, and if asked, packed as it grows.

pikepdf keeps every object in memory until it saves, which a party of thousands cannot afford.
"""

import hashlib
import struct
import zlib

_PER_PACK = 250
# Of 9. The usual 6 takes twice as long, for a file that is a few hundredths smaller.
_EFFORT = 4
_XREF_ROW = struct.Struct(">BIH")
_FREE, _LOOSE, _PACKED = range(3)


def text_string(text: str) -> str:
    if text.isascii() and text.isprintable():
        return "(" + text.replace("\\", "\\\\").replace("(", "\\(").replace(")", "\\)") + ")"
    return f"<feff{text.encode('utf-16-be', 'surrogatepass').hex()}>"


def references(numbers: list[int]) -> str:
    return "[" + " ".join(f"{number} 0 R" for number in numbers) + "]"


def stream(data: bytes, entries: str = "") -> bytes:
    if len(data) > 200:
        data, entries = zlib.compress(data, _EFFORT), f"{entries}/Filter/FlateDecode"
    return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (entries.encode(), len(data), data)


class PdfFile:
    """A packed file is smaller, but PDFium damages one when it appends a player's changes."""

    def __init__(self, is_packed: bool = False) -> None:
        self._is_packed = is_packed
        self._data = bytearray(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._xref = bytearray(_XREF_ROW.pack(_FREE, 0, 65535))
        self._waiting: dict[int, str] = {}

    def copy(self, is_packed: bool) -> "PdfFile":
        """Of a file that is not packed."""
        twin = PdfFile(is_packed)
        twin._data, twin._xref = self._data.copy(), self._xref.copy()
        return twin

    def reserve(self) -> int:
        self._xref += _XREF_ROW.pack(_FREE, 0, 0)
        return len(self._xref) // _XREF_ROW.size - 1

    def add(self, body: str | bytes, number: int | None = None) -> int:
        """`body` is an object in ASCII, or what `stream` gives."""
        number = number or self.reserve()
        if isinstance(body, str) and self._is_packed:
            self._waiting[number] = body
            if len(self._waiting) >= _PER_PACK:
                self._pack()
        else:
            self._locate(number, _LOOSE, len(self._data), 0)
            data = body.encode() if isinstance(body, str) else body
            self._data += b"%d 0 obj\n%b\nendobj\n" % (number, data)
        return number

    def finish(self, catalog: str, information: str) -> bytes:
        trailer = f"/Root {self.add(catalog)} 0 R/Info {self.add(information)} 0 R"
        self._pack()
        id_ = hashlib.sha256(self._data).hexdigest()[:32]
        trailer, start = f"/ID[<{id_}><{id_}>]{trailer}", len(self._data)
        if self._is_packed:
            number = self.reserve()
            self._locate(number, _LOOSE, start, 0)
            entries = f"/Type/XRef/Size {number + 1}/W[1 4 2]{trailer}"
            self.add(stream(bytes(self._xref), entries), number)
        else:
            rows = [
                f"{offset:010} {generation:05} {'n' if kind == _LOOSE else 'f'} \n"
                for kind, offset, generation in _XREF_ROW.iter_unpack(self._xref)
            ]
            table = f"xref\n0 {len(rows)}\n{''.join(rows)}trailer\n<</Size {len(rows)}{trailer}>>\n"
            self._data += table.encode()
        self._data += b"startxref\n%d\n%%%%EOF\n" % start
        return bytes(self._data)

    def _locate(self, number: int, kind: int, where: int, index: int) -> None:
        _XREF_ROW.pack_into(self._xref, number * _XREF_ROW.size, kind, where, index)

    def _pack(self) -> None:
        if not self._waiting:
            return
        pack, places, offset = self.reserve(), [], 0
        for index, (number, body) in enumerate(self._waiting.items()):
            self._locate(number, _PACKED, pack, index)
            places.append(f"{number} {offset} ")
            offset += len(body) + 1
        head = "".join(places)
        entries = f"/Type/ObjStm/N {len(places)}/First {len(head)}"
        self.add(stream((head + "\n".join(self._waiting.values())).encode(), entries), pack)
        self._waiting.clear()
