"""One fight told blow by blow, in the words of the game's labels."""

from collections.abc import Iterator, Mapping, Sequence

from generator.game.fights.wording import FightWords, fighter_names
from generator.game.text import fallbacks
from rules.fight_plan import STANDING_FACTS, TARGET
from rules.fights.briefing import tracks
from rules.fights.chronicle import Change, Chronicle, Deed, Fall, FightRoll, RoundStart
from rules.fights.fighters import Fighter
from rules.values import Value

_INDENT = "  "


def story(wording: FightWords, chronicle: Chronicle) -> Iterator[str]:
    """Its lines. Those that are not indented are headings."""
    words, names = wording.words, fighter_names(chronicle.fighters)
    yield words.ui("fight_log_start")
    for name, fighter, state in zip(names, chronicle.fighters, chronicle.starts, strict=True):
        plan = wording.plan
        fixed = [each for each in plan.names if each not in (*plan.start, *STANDING_FACTS)]
        yield f"{_INDENT}{name}: {_state(wording, fighter, state)}"
        if values := _values(wording, {each: fighter.values.get(each) for each in fixed}):
            yield _INDENT * 2 + values
    for event in chronicle.events:
        match event:
            case RoundStart(number):
                yield words.ui("fight_log_round", number=number)
            case Fall(fallen):
                yield _INDENT + words.ui("fight_log_out", name=names[fallen])
            case Deed(actor, None, passes):
                for line in filter(None, (_pass(wording, *each, "") for each in passes)):
                    yield f"{_INDENT}{names[actor]} · {line}"
            case Deed(actor, int(target), passes):
                yield f"{_INDENT}{names[actor]} → {names[target]}"
                for line in filter(None, (_pass(wording, *each, names[target]) for each in passes)):
                    yield _INDENT * 2 + line
    yield words.ui(f"fight_log_{chronicle.ending}", number=chronicle.rounds)
    for name, fighter, state in zip(names, chronicle.fighters, chronicle.ends, strict=True):
        yield f"{_INDENT}{name}: {_state(wording, fighter, state)}"


def _state(wording: FightWords, fighter: Fighter, state: Mapping[str, Value | None]) -> str:
    """What a GM would tick off, or else all of it."""
    names = [track.name for track in tracks(wording.words.system.rules, fighter)] or list(state)
    return _values(wording, {name: state[name] for name in names})


def _values(wording: FightWords, values: Mapping[str, Value | None]) -> str:
    filled = {name: value for name, value in values.items() if value is not None}
    return "; ".join(f"{wording.name(n)} {wording.value(n, value)}" for n, value in filled.items())


def _pass(wording: FightWords, phase: str, changes: Sequence[Change], target: str) -> str:
    parts = filter(None, (_change(wording, each, target) for each in changes))
    told = "; ".join(parts)
    return f"{wording.name(phase)}: {told}" if told and phase else told


def _change(wording: FightWords, change: Change, target: str) -> str:
    """A part of the state that stays as it was is told only if dice were rolled for it."""
    name, rolls = change.name, "; ".join(_throw(wording, each) for each in change.throws)
    is_state = name.removeprefix(TARGET) in wording.plan.start
    if not rolls and (not name or (is_state and change.before == change.after)):
        return ""
    if not name:
        return rolls
    text = wording.value(name, change.after)
    if change.before is not None and change.before != change.after:
        text = f"{wording.value(name, change.before)} → {text}"
    text = f"{wording.name(name)}{f' ({target})' if name.startswith(TARGET) else ''} {text}"
    if [each.result for each in change.throws] == [change.after] and not is_state:
        # The step is nothing but its roll, and that need not be said twice.
        return rolls if change.throws[0].inputs else text
    return f"{text} [{rolls}]" if rolls else text


def _throw(wording: FightWords, throw: FightRoll) -> str:
    """A named outcome has its exact chance beside it, which the book's tables can confirm."""
    words = wording.words
    check = words.system.rules.check(throw.check)
    values = {name: words.value(throw.inputs[name], d.type) for name, d in check.inputs.items()}
    inputs = ", ".join(f"{words.first_name(fallbacks.axis(n), n)} {v}" for n, v in values.items())
    result = words.value(throw.result, check.result.type)
    if check.outcomes:
        result += f" ({words.numbers.write(throw.chance, 'chance')})"
    return f"{words.short('checks', check.name)}{f' ({inputs})' if inputs else ''} → {result}"
