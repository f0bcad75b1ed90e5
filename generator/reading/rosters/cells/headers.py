"""The headers and keys of one file, each looked up and reported once."""

from generator.common.problems import Place, Problems
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import FieldTarget
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.cells.vocabulary import Vocabulary

# Past this many, headers are not a roster's, and looking for the nearest field is wasted time.
_SUGGESTIONS = 200


class Headers:
    def __init__(self, vocabulary: Vocabulary, problems: Problems) -> None:
        self.vocabulary, self.problems = vocabulary, problems
        self._known: dict[str, FieldTarget | None] = {}

    def target(self, header: str, place: Place, noun: str) -> FieldTarget | None:
        """None if it is to be skipped. `noun` is what the file's format calls a header."""
        if header not in self._known:
            if len(self._known) > limits.HEADERS:
                raise limits.too_large(place, f"{limits.HEADERS:,} different {noun}s")
            self._known[header] = self._look_up(header, place, f"The {noun} {quoted(header)}")
        return self._known[header]

    def _look_up(self, header: str, place: Place, subject: str) -> FieldTarget | None:
        targets = self.vocabulary.targets(header)
        if len(targets) > 1:
            ids = " or ".join(target.id for target in targets)
            self.problems.error(place, f"{subject} is ambiguous.", f"Write {ids}.")
        elif not targets and header != "derived":
            self.problems.warning(
                place, f"{subject} is unknown, and is skipped.", self._fix(header), unknown=header
            )
        elif targets and targets[0].column:
            field, _, column = targets[0]
            if column in self.vocabulary.program.fields[field].rows:
                return targets[0]
            self.problems.warning(place, f"{subject} is always computed, and is skipped.")
        elif targets:
            return targets[0]
        return None

    def _fix(self, header: str) -> str:
        suggestion, fix = self.vocabulary.fields.suggestion, ""
        if len(self._known) < _SUGGESTIONS:
            fix = suggestion(header) or suggestion(header, 'The nearest field is "{}".', 0.45)
        return fix or "`rulepress roster SYSTEM` lists the fields."
