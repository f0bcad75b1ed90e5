"""A handbook's HTML as Typst: its words, headings, lists, tables and page references.

The charts, the dice, and the frames and shading of boxes and cells are left out.
"""

import json
import re
from xml.etree.ElementTree import Element

import tinyhtml5

_SETTINGS = """
#set page(paper: "a4", margin: (x: 18mm, top: 18mm, bottom: 20mm), numbering: "1")
#set text(font: "PT Serif", size: 10pt, lang: "en")
#set par(justify: true)
#set table(stroke: (x: none, y: 0.4pt), inset: 3pt)
#show heading: set text(font: "Alegreya Sans")
#show table: set text(font: "Fira Sans", size: 9pt)
#outline(depth: 2)
"""
_WRAPPERS = {
    **dict.fromkeys(("b", "strong"), "#strong[{}]"),
    **dict.fromkeys(("i", "em"), "#emph[{}]"),
    **{f"h{level}": f"#heading(level: {level})[{{}}]" for level in range(1, 7)},
    **dict.fromkeys(("p", "div"), "\n\n{}\n\n"),
    "section": "#pagebreak(weak: true)\n{}",
}


def typst_source(html: str) -> str:
    root = tinyhtml5.parse(html, namespace_html_elements=False)
    return _SETTINGS + _written(root.find(".//main"))


def _written(element: Element) -> str:
    if "svg" in str(element.tag) or not isinstance(element.tag, str):
        return ""
    if target := element.get("data-page"):
        return f"#context[#locate(label({json.dumps(target)})).page()]"
    id_ = element.get("id")
    mark = f"#[#metadata(none)#label({json.dumps(id_)})]" if id_ else ""
    if element.tag == "table":
        return mark + _table(element)
    if element.tag in ("ul", "ol"):
        items = ", ".join(f"[{_written(item)}]" for item in element)
        return f"{mark}#{'list' if element.tag == 'ul' else 'enum'}({items});"
    inner = _text(element.text) + "".join(_written(each) + _text(each.tail) for each in element)
    if count := {"columns": 2, "index": 4}.get(element.get("class", "")):
        return f"#columns({count})[{inner}]"
    return mark + _WRAPPERS.get(element.tag, "{}").format(inner)


def _table(table: Element) -> str:
    rows = [[(int(cell.get("colspan", 1)), cell) for cell in row] for row in table.iter("tr")]
    count = max(sum(span for span, _ in row) for row in rows)
    cells = (f"table.cell(colspan: {span})[{_written(cell)}]" for row in rows for span, cell in row)
    return f"#table(columns: {count}, {', '.join(cells)});"


def _text(text: str | None) -> str:
    words = re.sub(r"[ \n]+", " ", text or "")
    return words and f"#{json.dumps(words, ensure_ascii=False)};"
