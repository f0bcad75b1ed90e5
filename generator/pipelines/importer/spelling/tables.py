"""Tables that CommonMark would print as a paragraph, rewritten as pipe tables."""

import re
from itertools import groupby, pairwise

from generator.reading.markdown.blocks import Line, lines_of, spans

RULER = re.compile(r"(?=.*\|)(?=.*-) {0,3}\|?+ *+:?+-*+:?+ *+(?:\| *+:?+-*+:?+ *+)*+")
_GRID_RULE = re.compile(r"\+(?:[-=:]++\+)++ *")
_DASHED_RULE = re.compile(r" {0,3}-{2,}+(?: +-{2,}+)++ *")
_FRAME = re.compile(r" {0,3}-{5,} *")
_CAPTION = re.compile(r"(?:[Tt]able|Таблица)?: +(\S.*)")


def with_pipe_tables(lines: list[Line]) -> list[Line]:
    settled = lines_of(lines, "fence", "html_block")
    for start, end in spans(lines, "table_open"):
        has_upper_header = start and re.fullmatch(r"\|.*\| *", lines[start - 1].text)
        settled.update(() if has_upper_header else range(start, end))
    result: list[Line] = []
    index = 0
    while index < len(lines):
        if index in settled or not lines[index].text.strip():
            result.append(lines[index])
            index += 1
            continue
        end = _end(lines, index, settled)
        block = lines[index:end]
        result += _grid(block) or _dashed(block) or _uneven(block) or block
        index = end
    return result


def with_captions(lines: list[Line]) -> list[Line]:
    """Pandoc's `Table: Caption` stands under its table, or over it."""
    result, taken = list(lines), set()
    for start, end in spans(lines, "table_open"):
        is_bare = not lines[end - 1].text.startswith("{:")
        for index in (end + 1, start - 2) if is_bare else ():
            found = 0 <= index < len(lines) and _CAPTION.fullmatch(lines[index].text)
            around = lines[max(0, index - 1) : index + 2]
            if found and sum(bool(e.text.strip()) for e in around) == 1 and index not in taken:
                taken.add(index)
                has_room = start and not lines[start - 1].text.strip()
                if has_room and lines[start].text.startswith("|"):
                    result[index] = Line(lines[index].number, "")
                    result[start - 1] = Line(lines[index].number, f"::caption {found[1]}")
                break
    return result


def _end(lines: list[Line], start: int, settled: set[int]) -> int:
    """A block ends at a blank line, but a table between two frames goes on to the second."""
    end = start
    while end < len(lines) and lines[end].text.strip() and end not in settled:
        end += 1
    block = [line.text for line in lines[start:end]]
    is_open = _FRAME.fullmatch(block[0]) and not _FRAME.fullmatch(block[-1])
    if is_open and any(map(_DASHED_RULE.fullmatch, block)):
        closers = (n for n in range(end, len(lines)) if lines[n].text.strip() == block[0].strip())
        return next(closers, end - 1) + 1
    return end


def _grid(block: list[Line]) -> list[Line]:
    rules = [bool(_GRID_RULE.fullmatch(line.text)) for line in block]
    if not rules[0] or not all(r or e.text[0] == "|" for r, e in zip(rules, block, strict=True)):
        return []
    runs = groupby(block, lambda line: bool(_GRID_RULE.fullmatch(line.text)))
    rows = [_stacked([cells_of(line.text) for line in run]) for is_rule, run in runs if not is_rule]
    has_header = any(rule and "=" in line.text for rule, line in zip(rules, block, strict=True))
    return _written(block[0], rows if has_header else [[], *rows]) if rows else []


def _dashed(block: list[Line]) -> list[Line]:
    """Pandoc's simple and multiline tables, whose columns are marked by runs of dashes."""
    texts = [line.text.expandtabs(4) for line in block]
    is_framed = bool(_FRAME.fullmatch(texts[0]))
    ruled = next((n for n, text in enumerate(texts) if _DASHED_RULE.fullmatch(text)), None)
    if ruled is None or ruled == len(texts) - 1 or (ruled > 1 and not is_framed):
        return []
    starts = [run.start() for run in re.finditer(r"-+", texts[ruled])][1:]

    def row(stack: list[str]) -> list[str]:
        return _stacked([_cut(text, starts) for text in stack if text.strip("- ")])

    body = texts[ruled + 1 :]
    if is_framed and not all(map(str.strip, body)):
        stacks = [list(run) for _, run in groupby(body, lambda text: not text.strip())]
    else:
        stacks = [[text] for text in body]
    return _written(block[0], [row(texts[:ruled]), *filter(None, map(row, stacks))])


def _cut(text: str, starts: list[int]) -> list[str]:
    """A word that lies across two columns is given to the second, whole."""
    cuts = [text.rfind(" ", 0, start + 1) + 1 if start < len(text) else start for start in starts]
    return [text[left:right] for left, right in pairwise([0, *cuts, None])]


def _uneven(block: list[Line]) -> list[Line]:
    """A pipe table whose header is missing, has two rows, or is not as long as its ruler."""
    ruled = next((n for n, line in enumerate(block) if RULER.fullmatch(line.text)), None)
    if ruled is None or block[ruled].text.count("-") < 2:
        return []
    first = ruled
    while first and "|" in block[first - 1].text:
        first -= 1
    head = _stacked([cells_of(line.text) for line in block[first:ruled]])
    width = max(len(head), len(cells_of(block[ruled].text)))
    table = _written(block[first], [head + [""] * (width - len(head))])
    return [*block[:first], *block[first].becomes(""), *table, *block[ruled + 1 :]]


def cells_of(text: str) -> list[str]:
    return re.split(r"(?<!\\)\|", text.strip().removeprefix("|").removesuffix("|"))


def _stacked(rows: list[list[str]]) -> list[str]:
    """The lines of one row, joined cell by cell."""
    columns = range(max(map(len, rows), default=0))
    return [" ".join(" ".join(row[n] for row in rows if n < len(row)).split()) for n in columns]


def _written(line: Line, rows: list[list[str]]) -> list[Line]:
    width = max(map(len, rows))
    escaped = ([re.sub(r"(?<!\\)\|", r"\\|", cell) for cell in row] for row in rows)
    head, *body = ("| " + " | ".join(row + [""] * (width - len(row))) + " |" for row in escaped)
    return line.becomes(head, "|" + "---|" * width, *body)
