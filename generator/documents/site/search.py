"""The search index. It is a script, as a page opened from a disk may load nothing else."""

import json
from collections.abc import Sequence

from generator.documents.site.passages import Passage
from generator.documents.site.word_forms import word_forms
from generator.typesetting.press import Press


def search_index(press: Press, passages: Sequence[Passage]) -> str:
    rows = [[each.href, each.title, " › ".join(each.trail), each.text] for each in passages]
    words = word_forms(" ".join(f"{row[1]} {row[3]}" for row in rows), press.language)
    index = {
        "language": press.language,
        "passages": rows,
        "forms": [" ".join(family.forms) for family in words.families],
        "stems": [" ".join(family.stems) for family in words.families],
        "endings": words.endings,
    }
    data = json.dumps(index, ensure_ascii=False, separators=(",", ":"))
    return f"document.currentScript.searchIndex = {data};\n"
