"""What an import has made, hidden, left out and failed to convert, told by kind."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.common.problems import Place, Problem, Problems, Severity

FULL_ACCOUNT = "_import.txt"
# Up to this many of a kind are each told in full.
_FEW = 3
_MADE, _HIDDEN, _DROPPED, _MISSED = (
    "Imported",
    "Hidden from the players",
    "Left out",
    "Not converted",
)
_LONGEST_LIST = 12


class Account:
    """`problems` has each case by itself, and `_counts` has them by a noun such as "picture"."""

    def __init__(self, problems: Problems) -> None:
        self.problems = problems
        self._counts = {title: Counter[str]() for title in (_MADE, _HIDDEN, _DROPPED, _MISSED)}
        self._dropped = Problems()
        self._counted: set[Problem] = set()

    def made(self, noun: str, count: int) -> None:
        self._counts[_MADE][noun] += count

    def hid(self, noun: str, place: Place, cause: str) -> None:
        self._record(_HIDDEN, noun, Problem(place, cause, severity="notice"), self.problems)

    def dropped(self, noun: str, place: Place, words: str = "") -> None:
        """Of what nobody would want in the book, which only the summary and the file tell of."""
        quoted = " ".join(words.split())[:200]
        cause = f'This {noun} is left out: "{quoted}"' if quoted else f"This {noun} is left out."
        self._record(_DROPPED, noun, Problem(place, cause, severity="notice"), self._dropped)

    def missed(
        self, noun: str, place: Place, cause: str, fix: str, severity: Severity = "warning"
    ) -> None:
        self._record(_MISSED, noun, Problem(place, cause, fix, severity), self.problems)

    def grouped(self) -> Iterator[Problem]:
        for first, *others in self._groups():
            more = f"The same goes for {len(others):,} more, which {FULL_ACCOUNT} lists."
            yield replace(first, fix=f"{first.fix} {more}".strip()) if others else first

    def summary(self) -> list[str]:
        lines = []
        for title, counts in self._counts.items():
            ranked = counts.items() if title == _MADE else counts.most_common()
            items = [_counted(count, noun) for noun, count in ranked if count]
            if rest := items[_LONGEST_LIST:]:
                items[_LONGEST_LIST:] = [f"and {_counted(len(rest), 'more kind')}"]
            if items or title != _DROPPED:
                lines.append(f"{title}: {', '.join(items) or 'nothing'}.")
        return lines

    def in_full(self, root: Path) -> str:
        """Every case on a line of its own, by its path from `root`; or "" if there is none."""
        shortened = {each for group in self._groups() if group[1:] for each in group}
        cases = []
        for each in (*self.problems, *self._dropped):
            if each in self._counted or each in shortened:
                path = Path(each.place.file).absolute()
                name = path.relative_to(root).as_posix() if root in path.parents else path.name
                cases.append(str(replace(each, place=replace(each.place, file=name))))
        return "\n".join([*self.summary(), "", *cases, ""]) if cases else ""

    def _groups(self) -> Iterator[list[Problem]]:
        """Problems that differ only in their places and in what they quote are of one kind."""
        kinds = defaultdict[tuple[str, str], list[Problem]](list)
        for problem in self.problems:
            kinds[problem.severity, re.sub(r'".*"', "", problem.cause)].append(problem)
        for alike in kinds.values():
            are_few = len(alike) <= _FEW and len({each.cause for each in alike}) > 1
            if are_few or alike[0].severity == "error":
                yield from ([each] for each in alike)
            else:
                yield alike

    def _record(self, title: str, noun: str, problem: Problem, problems: Problems) -> None:
        if problem not in self._counted:
            self._counted.add(problem)
            self._counts[title][noun] += 1
            problems.add([problem])


def _counted(count: int, noun: str) -> str:
    """In a noun such as "link to nowhere", the word before the preposition is counted."""
    head, *rest = re.split(r"(?= (?:of|to|from) )", noun, maxsplit=1)
    plural = f"{head[:-1]}ies" if re.search("[^aeiou]y$", head) else f"{head}s"
    return f"{count:,} {head if count == 1 else plural}{''.join(rest)}"
