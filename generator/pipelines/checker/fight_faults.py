"""The faults of a game's fights that no page need show: in its labels and its encounters."""

from collections.abc import Mapping
from dataclasses import replace

from generator.common.problems import Problems
from generator.game.fights.referee import cast_of
from generator.game.fights.wording import FightWords, unfit_failure
from generator.game.model.game import Game
from generator.game.text.references import REFERENCE, parse_reference, sign_of
from generator.game.text.words import Words
from generator.reading.games.system import SYSTEM_FILE
from rules.context import Context
from rules.errors import suggest
from rules.fights.fighters import UnfitFighter
from rules.fights.sampling import sample
from rules.values import ANY

# Enough to meet most faults of the rules, and too few to be refused as endless.
_FIGHTS = 20


def check_fights(game: Game, words: Words) -> None:
    if game.spec.fight:
        _check_labels(game, FightWords(words))
        _check_encounters(game, words, game.spec.fight.encounters or "")


def _check_labels(game: Game, wording: FightWords) -> None:
    words, plan = wording.words, wording.plan
    words.fill(words.labels.fight.assumes, words.place("fight", "assumes"))
    context = Context(dict.fromkeys(wording.fighter_types, ANY))
    for label in ("damage", "order", "squad"):
        for inside in REFERENCE.findall(getattr(words.labels.fight, label)):
            with words.collecting(words.place("fight", label)):
                if not sign_of(inside):
                    game.rules.program.compile(parse_reference(inside).formula, context)
    known = [*plan.names, *plan.working_names, *plan.spec.each_round, *plan.spec.turn]
    for id_ in (each for each in words.labels.fight.names if each not in known):
        place = words.place("fight", "names", id_)
        if not game.files.is_inherited(place, f"{words.language}/labels.yaml"):
            cause = f'"{id_}" under `fight.names` names nothing in this game.'
            words.problems.warning(place, cause, suggest(id_, known), unknown=id_)


def _check_encounters(game: Game, words: Words, lookup: str) -> None:
    for key, row in game.spec.lookups.get(lookup, {}).items():
        cast = cast_of(game, words.language)
        place, found = game.places.at("lookups", lookup, key), Problems()
        with found.collecting(place, game.places):
            try:
                foes = str(key) if isinstance(row, Mapping) else ""
                sample(game.rules, cast.encounter([foes]), _FIGHTS)
            except UnfitFighter as fault:
                raise unfit_failure(cast, fault) from None
        # The book leaves a parent's encounter blank if the house rules' heroes cannot fight it.
        is_inherited = game.files.is_inherited(place, SYSTEM_FILE)
        words.problems.add(replace(p, severity="notice") if is_inherited else p for p in found)
