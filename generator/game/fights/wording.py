"""A fight's fighters, odds and assumptions as plain text, for the terminal and for print."""

from collections import Counter
from collections.abc import Sequence

from generator.common.problems import Failure, Problems, failure
from generator.game.fights.cast import Cast
from generator.game.text import fallbacks
from generator.game.text.languages import plural
from generator.game.text.references import (
    REFERENCE,
    Bindings,
    Computed,
    compute,
    parse_reference,
    sign_of,
)
from generator.game.text.words import NO_BREAK, Words
from rules.context import Context
from rules.estimates import Estimate
from rules.fight_plan import STANDING_FACTS, TARGET
from rules.fights.fighters import Encounter, Fighter, Group, UnfitFighter, character_of, fight_plan
from rules.fights.sampling import Tally
from rules.values import ANY, Type, Value

# The least chance of winning, in per cent, that earns each verdict.
VERDICTS = {"easy": 95, "fair": 75, "risky": 60, "even": 40, "grim": 10, "hopeless": 0}
# The same for the chance that some hero falls.
TOLLS = {"likely": 50, "possible": 10, "rare": 0}
# With so many per cent of fights unfinished, who wins the rest says little.
DRAGS_FROM = 25


def verdict_of(tally: Tally) -> str:
    if 100 * tally.unfinished >= DRAGS_FROM * tally.fights:
        return "drags"
    return next(id_ for id_, least in VERDICTS.items() if 100 * tally.win_chance >= least)


def group_name(group: Group) -> str:
    return group.name if group.count == 1 else f"{group.name}{NO_BREAK}×{group.count}"


def fighter_names(fighters: Sequence[Fighter]) -> list[str]:
    """Namesakes are numbered, so that each can be told from the rest."""
    totals, seen, names = Counter(each.group.name for each in fighters), Counter[str](), []
    for name in (each.group.name for each in fighters):
        seen[name] += 1
        names.append(f"{name}{NO_BREAK}{seen[name]}" if totals[name] > 1 else name)
    return names


def sampling_note(words: Words, fights: int) -> str:
    count = f"{fights:,}".replace(",", "," if words.numbers.decimal_mark == "." else NO_BREAK)
    noun = plural(
        fights, [each.strip() for each in words.ui("fight_noun").split("/")], words.language
    )
    return words.ui("fight_sampled", fights=f"{count}{NO_BREAK}{noun}")


def unfit_failure(cast: Cast, fault: UnfitFighter) -> Failure:
    """At the fighter's own line, and with the field's name as the sheet has it."""
    assert fault.group
    game, group = cast.game, fault.group
    if group.sort in game.spec.kinds:
        game = game.of_kind(group.sort)
    words = Words(game, game.editions[cast.language], Problems())
    field = words.first_name(fallbacks.axis(fault.blank)[::-1], fault.blank)
    is_list = fault.blank in game.rules.program.list_fields(Context(character=True))
    state = "is empty, or has a blank in it" if is_list else "is blank"
    field += "" if field.casefold() == fault.blank else f" ({fault.blank})"
    cause = f'"{group.name}" cannot fight, as {field} {state}.'
    return failure(cast.role_of(group).place, cause, "Fill it in, or leave this fighter out.")


class FightWords:
    def __init__(self, words: Words) -> None:
        self.words, self.plan = words, fight_plan(words.system.rules)

    def sides(self, encounter: Encounter) -> str:
        heroes, foes = (", ".join(map(group_name, s)) for s in (encounter.heroes, encounter.foes))
        return self.words.ui("fight_sides", heroes=heroes, foes=foes)

    def chance(self, chance: Estimate, *format_: str) -> str:
        return self.words.numbers.write(chance, "chance", format_)

    def verdict(self, tally: Tally, heroes: Sequence[str]) -> str:
        """`heroes` are their names, in the order of the tally."""
        ui, verdict = self.words.ui, verdict_of(tally)
        text = ui(f"fight_verdict_{verdict}", rounds=self.plan.spec.most_rounds)
        if len(heroes) == 1 or verdict in ("grim", "hopeless"):
            return text
        toll = next(id_ for id_, least in TOLLS.items() if 100 * tally.fall_chance() >= least)
        frailest = heroes[tally.falls.index(max(tally.falls))]
        return f"{text} {ui(f'fight_toll_{toll}', name=frailest)}"

    def sampling(self, fights: int) -> str:
        return sampling_note(self.words, fights)

    def assumptions(self, encounter: Encounter) -> str:
        """What holds in every game, and then what this one's labels add."""
        words = self.words
        own = words.fill(words.labels.fight.assumes, words.place("fight", "assumes"))
        parts = [words.ui("fight_assumes"), words.ui(f"fight_targets_{encounter.targets}"), own]
        return " ".join(filter(None, parts))

    def order_rule(self) -> str:
        """When the order is settled, and who takes turns."""
        order, acting = self.plan.spec.order, self.plan.spec.acting
        if acting == "heroes" and not order.by:
            return self.words.ui("fight_order_heroes")
        if order.lasts_while:
            return self.words.ui("fight_order_countdown")
        if not order.by:
            return self.words.ui("fight_order_together" if order.together else "fight_order_sides")
        return self.words.ui("fight_order_each_round" if order.each_round else "fight_order_once")

    def order(self, fighter: Fighter) -> str:
        """What it rolls for its place in the order, such as "3d6 + 2"; "" if nothing."""
        return self._for_fighter("order", fighter)

    def damage(self, fighter: Fighter) -> str:
        """What its hit deals, such as "d6 + 3"; "" if the labels do not say."""
        return self._for_fighter("damage", fighter)

    def squad(self, fighter: Fighter) -> str:
        """How it fights as a squad; "" if it is none, or the labels do not say."""
        return self._for_fighter("squad", fighter) if fighter.is_squad else ""

    def name(self, id_: str) -> str:
        """Of a part of the state, a phase, or a step."""
        id_ = id_.removeprefix(TARGET)
        paths = [("fight", "names", id_), *reversed(fallbacks.axis(id_)), ("checks", id_)]
        return self.words.first_name(paths, id_)

    def value(self, id_: str, value: Value | None) -> str:
        format_ = [w for w in self.words.format_of(id_.removeprefix(TARGET)) if w != "dash"]
        return self.words.value(value, self.plan.types.get(id_, ANY), format_)

    @property
    def fighter_types(self) -> dict[str, Type]:
        """Of all that the labels `damage` and `order` may name."""
        sorts = self.plan.sorts.values()
        return {
            name: type_ for sort in sorts for name, type_ in sort.types.items()
        } | STANDING_FACTS

    def _for_fighter(self, label: str, fighter: Fighter) -> str:
        """A fighter that lacks a value which the label needs has no such line."""
        words, rules = self.words, self.words.system.rules
        text, place = getattr(words.labels.fight, label), words.place("fight", label)
        character = character_of(rules, fighter.group)
        own = self.plan.sorts[fighter.group.sort].types
        values: dict[str, Value | None] = {
            name: character.value(name) for name in own if character and name not in fighter.values
        }
        values |= fighter.values
        types = {**self.fighter_types, **own}
        names = {name: Computed(values.get(name), type_) for name, type_ in types.items()}
        with words.collecting(place):
            references = (parse_reference(r) for r in REFERENCE.findall(text) if not sign_of(r))
            if all(compute(rules, each, Bindings(names)).value is not None for each in references):
                return words.fill(text, place, Bindings(names))
        return ""
