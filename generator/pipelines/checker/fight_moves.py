"""How the book's encounters go in one game, and how in another."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.book.encounter_options import encounter_options
from generator.common.problems import Place, Problems
from generator.game.fights.cast import Cast
from generator.game.fights.referee import cast_of, referee_of
from generator.game.fights.wording import unfit_failure
from generator.game.model.game import Game, Member
from generator.game.text.words import Words
from generator.reading.games.manuscript import load_chapters
from rules.errors import RuleError
from rules.estimates import Estimate, difference
from rules.fights.fighters import UnfitFighter
from rules.fights.sampling import Tally

_DIRECTIVE = re.compile(r"^[ >]*::encounter +([^{\n]+)", re.MULTILINE | re.IGNORECASE)


@dataclass(frozen=True)
class FightMove:
    """`id` is the key of one of the book's encounters, or the text of an `::encounter`."""

    id: str
    name: str
    before: Tally
    after: Tally

    @property
    def shift(self) -> Estimate:
        return difference(self.before.win_chance, self.after.win_chance)


def fight_moves(
    old: Game, new: Game, party: Sequence[Member], fights: int | None, problems: Problems
) -> list[FightMove]:
    """Those whose samples differ, the largest move first. A `party` replaces the book's heroes."""
    if not (old.spec.fight and new.spec.fight):
        return []
    language, moves = next(iter(new.editions)), []
    casts = [cast_of(game, language if language in game.editions else None) for game in (old, new)]
    casts = [cast.with_party(party) for cast in casts] if party else casts
    for id_, name, place in _encounters(new, language):
        tallies = []
        try:
            for game, cast in zip((old, new), casts, strict=True):
                tallies.append(_tally(game, cast, id_, fights or new.spec.fight.samples))
        except UnfitFighter as fault:
            unfit = unfit_failure(cast, fault).problems
            problems.add(replace(each, severity="notice") for each in unfit)
        except RuleError as fault:
            # The old game cannot have an encounter or a foe that the new one adds.
            if tallies or not fault.unknown:
                problems.notice(place, f"{name} is not compared. {fault.cause}")
        else:
            moves += [FightMove(id_, name, *tallies)] if tallies[0] != tallies[1] else []
    return sorted(moves, key=lambda move: -abs(move.shift))


def _tally(game: Game, cast: Cast, text: str, fights: int) -> Tally:
    return referee_of(game).tally(game.rules, encounter_options(text).fought_by(cast), fights)


def _encounters(game: Game, language: str) -> Iterator[tuple[str, str, Place]]:
    lookup = (game.spec.fight and game.spec.fight.encounters) or ""
    words, seen = Words(game, game.editions[language], Problems()), set[str]()
    for key in map(str, game.spec.lookups.get(lookup, ())):
        seen.add(key)
        yield key, words.name("lookups", lookup, key), game.places.at("lookups", lookup, key)
    for chapter in load_chapters(game, language, Problems()):
        for found in _DIRECTIVE.finditer(chapter.text):
            if (foes := found[1].strip()) not in seen:
                seen.add(foes)
                yield (
                    foes,
                    foes,
                    Place(chapter.file, chapter.text.count("\n", 0, found.start()) + 1),
                )
