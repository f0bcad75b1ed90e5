"""The cells of the tables in some HTML."""

import re

from tests.generator.book.markup.support import visible_text


def table_rows(html):
    """A cell that spans two columns and three rows is written like `text→2↓3`."""

    def cell(attributes, content):
        spans = re.findall(r'(col|row)span="(\d+)"', attributes)
        return visible_text(content) + "".join("↓→"[way == "col"] + count for way, count in spans)

    rows = re.findall(r"(?s)<tr\b.*?</tr>", html)
    return [[cell(*c) for c in re.findall(r"(?s)<t[dh]\b([^>]*)>(.*?)</t[dh]>", r)] for r in rows]
