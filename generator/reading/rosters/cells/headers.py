"""The headers and keys of one file, and the game that it names, each reported once."""

from generator.common.problems import Place, Problems, failure
from generator.reading.rosters.cells import limits
from generator.reading.rosters.cells.records import FieldTarget
from generator.reading.rosters.cells.spelling import folded, quoted
from generator.reading.rosters.cells.vocabulary import Vocabulary

# Past this many, headers are not a roster's, and looking for the nearest field is wasted time.
_SUGGESTIONS = 200


class Headers:
    """A file that `is_games_own` lies in the game's folder, as its sample characters do."""

    def __init__(self, vocabulary: Vocabulary, problems: Problems, is_games_own: bool) -> None:
        self.vocabulary, self.problems, self.is_games_own = vocabulary, problems, is_games_own
        self._known: dict[str, FieldTarget | None] = {}
        self._games = set(map(folded, vocabulary.game.lineage))

    def is_this_game(self, system: str) -> bool:
        """A game takes its own rosters and sheets, and its parents'."""
        return folded(system) in self._games

    def require_game(self, system: str, place: Place) -> None:
        """A game's id is its folder's name, so renaming the folder leaves old ids behind."""
        if self.is_this_game(system):
            return
        id_ = self.vocabulary.game.id
        cause = f'This roster is for the game {quoted(system)}, not "{id_}".'
        fix = f'If the game has been renamed, write "{id_}" here'
        if not self.is_games_own:
            raise failure(place, cause, f"{fix}. If not, name that game in the command.")
        self.problems.warning(place, f"{cause} It is read, as it lies in this game.", f"{fix}.")
        self._games.add(folded(system))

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
        elif not targets and self.vocabulary.means("roster_form", header):
            self.problems.notice(place, f"{subject} is a web form's own, and is skipped.")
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
            self.report_override(header, targets[0], place, subject)
            return targets[0]
        return None

    def report_override(self, header: str, target: FieldTarget, place: Place, subject: str) -> None:
        """A short label such as "Damage" may have been meant for something else."""
        is_derived = target.field in self.vocabulary.program.character.derived
        if is_derived and not self.vocabulary.fields.is_full_name(header):
            cause = f"{subject} is read as {target.id}, and overrides its formula."
            self.problems.notice(
                place, cause, f"Write {target.id} if that is meant, else rename it."
            )

    def _fix(self, header: str) -> str:
        fix = self.vocabulary.fields.suggestion(header) if len(self._known) < _SUGGESTIONS else ""
        return fix or self.vocabulary.listing_advice
