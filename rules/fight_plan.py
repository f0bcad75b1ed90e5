"""A game's `fight`, compiled: who can fight, with which values, and what a turn does."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from rules import limits, schema, tree
from rules.context import Context
from rules.errors import DataPath, RuleError, nearest, unknown_name
from rules.faults import AlreadyReported
from rules.fight_sorts import Sort, fighting_sorts
from rules.ids import FIGHT, THROWN, RuleId
from rules.typed import refuse_mismatch, whole
from rules.values import ANY, BLANK, BOOLEAN, NUMBER, Type, common_type
from rules.watching import Watched

if TYPE_CHECKING:
    from rules.namespace import Namespace

TARGET = "target."
# What every fighter has, and what every turn knows.
STANDING_FACTS = {"is_hero": BOOLEAN, "is_squad": BOOLEAN, "squad_size": NUMBER}
SITUATION = ("round_number", "standing_allies", "standing_enemies")


@dataclass(frozen=True, eq=False)
class FightFormula:
    """`reads` are the names of the fight that it may look at, such as "target.hp"."""

    formula: tree.Formula
    reads: tuple[str, ...]

    @property
    def rolls(self) -> bool:
        return THROWN in self.formula.uses


@dataclass(frozen=True, eq=False)
class Phase:
    """Each of `steps` sets its name: a part of the state, the target's, or a working value."""

    name: str
    when: FightFormula | None
    times: FightFormula | None
    steps: Mapping[str, FightFormula]


@dataclass(frozen=True, eq=False)
class FightPlan:
    """`types` has every name that a turn sees. `names` are a fighter's own, the state first."""

    spec: schema.FightSpec
    sorts: Mapping[str, Sort]
    names: tuple[str, ...]
    types: Mapping[str, Type]
    start: Mapping[str, FightFormula]
    boxes: Mapping[str, FightFormula]
    out: FightFormula
    order: tuple[FightFormula, ...]
    lasts_while: FightFormula | None
    each_round: tuple[Phase, ...]
    turn: tuple[Phase, ...]
    hit: FightFormula | None
    uses: frozenset[RuleId]

    @property
    def reads(self) -> set[str]:
        """All the names that its phases look at."""
        phases = (*self.each_round, *self.turn)
        formulas = (f for each in phases for f in (each.when, each.times, *each.steps.values()))
        return {name for formula in formulas if formula for name in formula.reads}

    @property
    def working_names(self) -> list[str]:
        """What steps set besides the state. Each is blank again when the next turn begins."""
        names = (name for phase in (*self.each_round, *self.turn) for name in phase.steps)
        return [n for n in dict.fromkeys(names) if n.removeprefix(TARGET) not in self.start]


def no_fight() -> RuleError:
    fix = "Add `fight:` to its system.yaml; a game made by `rulepress new` has one to copy."
    return RuleError("This game does not say how a fight goes.", fix, unknown="fight")


def compile_fight(game: "Namespace", spec: schema.FightSpec) -> FightPlan:
    return _FightCompiler(game, spec).plan()


class _FightCompiler:
    def __init__(self, game: "Namespace", spec: schema.FightSpec) -> None:
        self._game, self._spec = game, spec
        self._compiled: list[FightFormula] = []
        self._working: dict[str, Type] = {}

    def plan(self) -> FightPlan:
        game, spec = self._game, self._spec
        _require_sound_shape(spec)
        if spec.encounters and "foes" not in game.named_lookup(spec.encounters).columns:
            fix = "Write each row like {foes: 'Captain, 4 guards'}."
            raise RuleError("This lookup has no column `foes`.", fix, ("fight", "encounters"))
        sorts = fighting_sorts(game, spec)
        values = _shared_types([s for s in sorts.values() if s.is_listed]) | STANDING_FACTS
        start = game.faults.each(
            spec.state,
            ("fight", "state"),
            lambda state, at: self._whole(state.start, values, (*at, "start"), throws=True),
        )
        own = values | {name: _state_type(each.formula.type) for name, each in start.items()}
        solo = own | dict.fromkeys(SITUATION, NUMBER)
        facing = {TARGET + name: type_ for name, type_ in own.items()}
        boxes = game.faults.each(
            {name: state.boxes for name, state in spec.state.items() if state.boxes},
            ("fight", "state"),
            lambda text, at: self._number(text, values, (*at, "boxes")),
        )
        order, lasts_while = self._order(own)
        out = self._number(spec.out, own, ("fight", "out"))
        hit = self._hit(spec.hit, solo | facing) if spec.hit else None
        each_round = self._phases(spec.each_round, solo, ("fight", "each_round"))
        turn = self._phases(spec.turn, solo | facing, ("fight", "turn"))
        self._refuse_slips()
        read = dict.fromkeys(n.removeprefix(TARGET) for each in self._compiled for n in each.reads)
        used = [name for name in read if name in own and name not in self._working]
        names = tuple(dict.fromkeys([*start, *used]))
        needed = {n for n in names if n not in start and n not in STANDING_FACTS}
        needed |= {n for each in start.values() for n in each.reads if n not in STANDING_FACTS}
        # What `fighters` does not list can fight if it has all that it takes.
        able = {
            name: sort
            for name, sort in sorts.items()
            if sort.is_listed or (needed and needed <= sort.types.keys())
        }
        uses = frozenset([FIGHT]).union(
            *(each.formula.uses for each in self._compiled),
            *(each.uses for sort in able.values() for each in sort.formulas.values()),
            *(sort.uses_of(used) for sort in able.values()),
        ) - {THROWN}
        types = solo | facing | self._working
        return FightPlan(
            spec,
            able,
            names,
            types,
            start,
            boxes,
            out,
            order,
            lasts_while,
            each_round,
            turn,
            hit,
            uses,
        )

    def _formula(
        self, text: str, names: Mapping[str, Type], path: DataPath, throws: bool = False
    ) -> FightFormula:
        watched = Watched(names)
        has_target = any(name.startswith(TARGET) for name in names)
        try:
            context = Context(watched, throws=throws, has_target=has_target)
            formula = self._game.compile(text, context, path)
        except RuleError as error:
            if error.unknown == "target" and not has_target:
                raise RuleError("There is no target here.", "Use it under `turn`.", path) from None
            raise
        self._compiled.append(FightFormula(formula, tuple(dict.fromkeys(watched.read))))
        return self._compiled[-1]

    def _whole(
        self, text: str, names: Mapping[str, Type], path: DataPath, throws: bool = False
    ) -> FightFormula:
        found = self._formula(text, names, path, throws)
        whole(found.formula)
        return found

    def _number(
        self, text: str, names: Mapping[str, Type], path: DataPath, throws: bool = False
    ) -> FightFormula:
        """Or a condition, which counts as 0 or 1."""
        found = self._whole(text, names, path, throws)
        if found.formula.type.is_word:
            fix = "Compare it, as in x == 'id', or look up a number for it."
            raise RuleError("This is an id, and not a number or a condition.", fix, path)
        return found

    def _hit(self, text: str, names: Mapping[str, Type]) -> FightFormula:
        found = self._formula(text, names, ("fight", "hit"))
        if found.formula.type.kind != "chance":
            fix = "Write it like chance(attack(bonus, target.defence) == 'hit')."
            raise RuleError("`hit` is not a chance.", fix, ("fight", "hit"))
        return found

    def _order(
        self, own: Mapping[str, Type]
    ) -> tuple[tuple[FightFormula, ...], FightFormula | None]:
        """A countdown is looked at after every turn, so it cannot roll."""
        order, path = self._spec.order, ("fight", "order")
        throws = order.lasts_while is None
        ranks = (self._number(by, own, (*path, "by", n), throws) for n, by in enumerate(order.by))
        if order.lasts_while is None:
            return tuple(ranks), None
        return tuple(ranks), self._number(order.lasts_while, own, (*path, "while"))

    def _phases(
        self, phases: schema.Phases, given: Mapping[str, Type], path: DataPath
    ) -> tuple[Phase, ...]:
        names = {n: t for n, t in given.items() if n.removeprefix(TARGET) not in self._working}
        compiled = []
        for name, texts in phases.items():
            at, when, times = (*path, name), None, None
            if "when" in texts:
                when = self._number(texts["when"], names, (*at, "when"), throws=True)
            if "times" in texts:
                times = self._number(texts["times"], names, (*at, "times"), throws=True)
            steps = {}
            for key, text in texts.items():
                if key not in ("when", "times"):
                    steps[key] = self._whole(text, names, (*at, key), throws=True)
                    try:
                        self._assign(key, steps[key].formula.type, names, given)
                    except RuleError as error:
                        raise error.at((*at, key)) from None
            compiled.append(Phase(name, when, times, steps))
        return tuple(compiled)

    def _assign(
        self, key: str, type_: Type, names: dict[str, Type], given: Mapping[str, Type]
    ) -> None:
        state, name = self._spec.state, key.removeprefix(TARGET)
        if name in state and key not in given:
            raise RuleError("There is no target here.", "Move this under `turn`.")
        is_new = name not in state and name not in self._working
        is_read = any(each in f.reads for f in self._compiled for each in (name, TARGET + name))
        if name not in state and (name != key or (is_new and is_read)):
            fix = f"Add it under `fight.state`, like `{name}: {name}`, or choose another name."
            raise unknown_name(
                f'"{name}" is not in the state, so it cannot change.', name, state, fix
            )
        if not name.isidentifier() or name in schema.RESERVED:
            raise RuleError(f'"{key[:60]}" cannot be set.', "Write NAME or target.NAME.")
        if is_new:
            # A working value hides a namesake that the fight has no use for.
            names.pop(name, None)
            names.pop(TARGET + name, None)
        if key in names:
            refuse_mismatch(names[key], type_)
            if name in state and names[key].kind == "boolean" and type_.kind == "number":
                raise RuleError(f"{name} starts as true or false.", "To count, start it from 0.")
        if name not in state:
            names[key] = self._working[key] = common_type([names.get(key, BLANK), type_])

    def _refuse_slips(self) -> None:
        """A misspelt part of the state would be a working value, and the state never change."""
        read = {name for each in self._compiled for name in each.reads}
        for path, name in _steps(self._spec):
            is_idle = name in self._working and name not in read
            if is_idle and (meant := nearest(name, self._spec.state)):
                cause = f'"{name}" is not in the state, and nothing uses it.'
                self._game.faults.add(RuleError(cause, f'Did you mean "{meant}"?', path))
                raise AlreadyReported


def _steps(spec: schema.FightSpec) -> Iterator[tuple[DataPath, str]]:
    for section, phases in (("each_round", spec.each_round), ("turn", spec.turn)):
        for phase, steps in phases.items():
            yield from ((("fight", section, phase, name), name) for name in steps)


def _require_sound_shape(spec: schema.FightSpec) -> None:
    steps = [name for _, name in _steps(spec)]
    values = max(map(len, spec.fighters.values()), default=0)
    if max(len(steps), len(spec.state), len(spec.order.by), values) > limits.FIGHT_STEPS:
        cause = f"This fight has more than {limits.FIGHT_STEPS} steps or values."
        raise RuleError(cause, "Move some into named formulas.")
    if not any(name.removeprefix(TARGET) in spec.state for name in steps):
        fix = "Give a phase of `turn` a step like `target.hp: target.hp - 1`."
        raise RuleError("No step changes the state, so no fight could end.", fix, ("fight", "turn"))
    for name in spec.state.keys() & {*STANDING_FACTS, *SITUATION, "when", "times"}:
        cause = f'"{name}" already has a meaning in a fight.'
        raise RuleError(cause, "Choose another id.", ("fight", "state", name))


def _shared_types(sorts: list[Sort]) -> dict[str, Type]:
    names = dict.fromkeys(name for sort in sorts for name in sort.types)
    return {n: common_type(sort.types[n] for sort in sorts if n in sort.types) for n in names}


def _state_type(first: Type) -> Type:
    """The state will take other ids than the one that it starts from."""
    return ANY if first == BLANK else replace(first, ids=None)
