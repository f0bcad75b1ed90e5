"""What stands behind a fight's figures in formulas: the cast, and the samples already taken."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from functools import partial

from generator.common.cache import Cache
from generator.common.problems import Problem, Problems
from generator.game.fights.cast import Cast
from generator.game.fights.roles import ReadyMade
from generator.game.fights.wording import unfit_failure
from generator.game.model.game import Game, System
from generator.game.secrets import NO_SECRETS, Secrets, is_secret
from rules import limits
from rules.engine import Rules
from rules.errors import RuleError
from rules.fights.fairness import FAIR_PERCENT, fair_fight
from rules.fights.fighters import Encounter, UnfitFighter, fight_plan, fingerprint
from rules.fights.sampling import SEED, EndlessFight, Tally, sample
from rules.tree import FightQuestion
from rules.values import Value, plain

# Games that are loaded again, or differ in what no fight reads, find their samples here.
_taken: dict[str, bytes] = {}
_MOST_TAKEN = 10_000
_SKIMMED = 5


@dataclass
class _Sources:
    """Nothing is read until a fight needs it."""

    read: Callable[[], tuple[Game, Sequence[ReadyMade]]]
    casts: dict[str, Cast] = field(default_factory=dict)
    cache: Cache | None = None
    most_fights: int = limits.FIGHTS_IN_PRINT
    # In a house rule that has the fights of its parent, and what it has left blank of them.
    read_parent: Callable[[], Game] | None = None
    blanks: Problems = field(default_factory=Problems)


@dataclass(frozen=True, eq=False)
class GameReferee:
    sources: _Sources
    secrets: Secrets = NO_SECRETS

    @classmethod
    def reading(
        cls,
        read: Callable[[], tuple[Game, Sequence[ReadyMade]]],
        read_parent: Callable[[], Game] | None = None,
    ) -> "GameReferee":
        """`read` gives the game with all its secrets, and its own characters."""
        return cls(_Sources(read, read_parent=read_parent))

    def without(self, secrets: Secrets) -> "GameReferee":
        return replace(self, secrets=secrets)

    def with_cast(self, cast: Cast) -> "GameReferee":
        """For a GM's own party and foes, in the cast's language."""
        return replace(self, sources=replace(self.sources, casts={cast.language: cast}))

    def cast(self, language: str | None = None) -> Cast:
        """In the game's first language, unless another is asked for."""
        casts = self.sources.casts
        if not casts:
            game, ready_made = self.sources.read()
            casts |= {code: Cast.of(game, code, ready_made) for code in game.editions}
        whole = casts[language or next(iter(casts))]
        return whole.without(self.secrets) if self.secrets else whole

    def tally(self, rules: Rules, encounter: Encounter, fights: int, seed: int = SEED) -> Tally:
        """As `sample`, but remembered; and a fight that does not end gives its unfinished trial."""
        source = f"fight {fights} {seed} {fingerprint(rules, encounter)}"

        def take() -> bytes:
            if source not in _taken:
                if len(_taken) == _MOST_TAKEN:
                    _taken.clear()
                try:
                    tally = sample(rules, encounter, fights, seed)
                except EndlessFight as endless:
                    tally = endless.trial
                _taken[source] = json.dumps(asdict(tally)).encode()
            return _taken[source]

        cache = self.sources.cache
        return Tally(**json.loads(cache.get(source, take) if cache else take()))

    def figure(self, rules: Rules, question: FightQuestion) -> Value | None:
        """To the players, that of a fight with a secret in it is blank."""
        cast = self.without(NO_SECRETS).cast()
        options = {name: plain(value) for name, value in question.options.items()}
        heroes = [options["heroes"]] if "heroes" in options else []
        texts, party = _texts(question.foes), cast.without(self.secrets).party
        try:
            encounter = replace(cast, party=party).encounter(texts, heroes, options.get("targets"))
        except RuleError as fault:
            if not self._parent_knows(texts, heroes, options.get("targets")):
                raise
            self._leave_blank(Problem(cast.game.places.at("extends"), fault.cause))
            return None
        if self.secrets and self._tells_a_secret(cast, texts, encounter):
            return None
        fights = int(options.get("fights", fight_plan(rules).spec.samples))
        if not 1 <= fights <= limits.FIGHTS_IN_PRINT:
            cause = f"A figure in print cannot come from {fights:,} fights."
            raise RuleError(cause, f"Use 1 to {limits.FIGHTS_IN_PRINT:,}.")
        fights = min(fights, self.sources.most_fights)
        try:
            if question.figure == "fair_count":
                wanted = int(options.get("percent", FAIR_PERCENT))
                return fair_fight(encounter, wanted, fights, partial(self.tally, rules)).count
            tally = self.tally(rules, encounter, fights)
        except UnfitFighter as fault:
            if not self.sources.read_parent:
                raise unfit_failure(cast, fault) from None
            self._leave_blank(*unfit_failure(cast, fault).problems)
            return None
        if question.figure == "fall_chance":
            return tally.fall_chance(_hero_number(cast, encounter, options.get("hero")))
        return tally.win_chance if question.figure == "win_chance" else tally.rounds

    def _parent_knows(
        self, texts: Sequence[str], heroes: Sequence[str], targets: str | None
    ) -> bool:
        """If so, a house rule has taken a fighter away, and the name is no slip."""
        if read_parent := self.sources.read_parent:
            with suppress(RuleError):
                cast_of(read_parent()).encounter(texts, heroes, targets)
                return True
        return False

    def _leave_blank(self, fault: Problem) -> None:
        """A house rule may be older than its parent's fights, and must still build."""
        cause = f"{fault.cause} The figures of such fights are left blank."
        self.sources.blanks.add([replace(fault, cause=cause, severity="notice")])

    def _tells_a_secret(self, cast: Cast, texts: Sequence[str], encounter: Encounter) -> bool:
        parts = [ready.part for ready in map(cast.ready_encounter, texts) if ready]
        for group in (*encounter.heroes, *encounter.foes):
            parts += cast.role_of(group).parts
        return any(is_secret(part, self.secrets) for part in parts)


def referee_of(game: System) -> GameReferee:
    """Raises RuleError if the game has no `fight`."""
    fight_plan(game.rules)
    assert isinstance(game.rules.referee, GameReferee)
    return game.rules.referee


def cast_of(game: System, language: str | None = None) -> Cast:
    """That of a players' game has no secret foe."""
    return referee_of(game).cast(language)


def blank_fights(game: System) -> list[Problem]:
    """Why figures that have been asked for are blank."""
    return list(referee_of(game).sources.blanks) if game.spec.fight else []


def keep_samples_in(game: System, cache: Cache) -> None:
    if game.spec.fight:
        referee_of(game).sources.cache = cache


def skim_fights(game: System) -> None:
    """For a command that sets the book only to find something else in it. Margins grow wide."""
    if game.spec.fight:
        referee_of(game).sources.most_fights = _SKIMMED


def _texts(arguments: Sequence[Value]) -> list[str]:
    """A number counts the foe after it, and two make so many squads. A 0 leaves the foe out."""
    texts, counts = [], list[str]()
    for argument in arguments:
        if not isinstance(argument, str):
            counts.append(str(int(argument)))
            continue
        if "0" not in counts:
            texts.append(f"{' x '.join(counts)} {argument}".strip())
        counts = []
    if counts:
        raise RuleError(f"{counts[0]} counts no foe here.", "Put a name after it: 4, 'wolves'.")
    return texts


def _hero_number(cast: Cast, encounter: Encounter, name: str | None) -> int | None:
    if name is None:
        return None
    meant, number = cast.heroes([name])[0], 0
    for group in encounter.heroes:
        if group.entries is meant.entries:
            return number
        number += group.count
    raise RuleError(f'"{meant.name}" is not in this fight.', "Name them under `heroes` too.")
