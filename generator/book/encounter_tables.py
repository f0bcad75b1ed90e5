"""The tables of an encounter: its heroes, who hits whom, and the rows of its turn tracker."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from generator.book.encounter_foes import alike_foes, fight_stats
from generator.game.fights.wording import FightWords, fighter_names, group_name
from generator.game.text.numbers import DASH
from generator.typesetting.palette import shade_of
from generator.typesetting.tables.grid import Cell, Column, Grid, Row, Section
from rules.fights.briefing import hit_chance, tracks
from rules.fights.fighters import Fighter
from rules.fights.sampling import Tally

# Past these, for one track and for all, a number to count down from is handier than its boxes.
_MOST_BOXES, _MOST_IN_ALL = 120, 4_000


@dataclass(frozen=True)
class TickTrack:
    """`value` is where it starts. Without `boxes`, there is room to write what it comes to."""

    name: str
    value: str
    boxes: int


@dataclass(frozen=True)
class TrackerRow:
    """`order` is what the fighter rolls for its place."""

    name: str
    is_hero: bool
    takes_turns: bool
    order: str
    tracks: Sequence[TickTrack]


def hero_grid(
    wording: FightWords,
    fighters: Sequence[Fighter],
    ids: Sequence[str],
    tally: Tally,
    with_damage: bool,
) -> Grid:
    """`ids` are the values to show."""
    ui, heroes = wording.words.ui, _named_heroes(fighters)
    stats = [fight_stats(wording, hero, ids) for _, hero in heroes]
    names = {id_: own[id_].name for id_ in ids for own in stats if id_ in own}
    damages = [wording.damage(hero) for _, hero in heroes if with_damage]
    rows = []
    for number, (name, _) in enumerate(heroes):
        own, falls = stats[number], tally.fall_chance(number)
        figure, margin = wording.words.numbers.estimate(falls, "chance")
        cells = [
            Cell(name),
            *(Cell(own[id_].value if id_ in own else DASH) for id_ in names),
            *([Cell(damages[number] or DASH)] if any(damages) else []),
            Cell(f"≈{figure}", small=margin, shade=shade_of(falls), is_chance=True),
        ]
        rows.append(Row(cells))
    columns = [Column((Cell(name),)) for name in names.values()]
    columns += [Column((Cell(ui("encounter_damage")),), "left")] if any(damages) else []
    columns.append(Column((Cell(ui("encounter_falls")),)))
    return Grid([_hero_column(wording), *columns], [Section("", rows)])


def hit_grid(wording: FightWords, fighters: Sequence[Fighter]) -> Grid | None:
    """None if the game does not say what a hit is."""
    if wording.plan.hit is None:
        return None
    words, rules = wording.words, wording.words.system.rules
    foes = [alike[0] for alike in alike_foes(fighters)]

    def cell(attacker: Fighter, target: Fighter) -> Cell:
        chance = hit_chance(rules, fighters, attacker, target) or Fraction(0)
        text = words.numbers.write(chance, "chance")
        return Cell(text, shade=max(1, shade_of(chance)), is_chance=True) if chance else Cell(DASH)

    names = [Cell(group_name(foe.group) if foe.is_squad else foe.group.name) for foe in foes]
    columns = [
        Column((Cell(words.ui(direction)), name))
        for direction in ("encounter_hero_hits", "encounter_foe_hits")
        for name in names
    ]
    rows = [
        Row([Cell(name), *(cell(hero, foe) for foe in foes), *(cell(foe, hero) for foe in foes)])
        for name, hero in _named_heroes(fighters)
    ]
    return Grid([_hero_column(wording), *columns], [Section("", rows)])


def tracker_rows(wording: FightWords, fighters: Sequence[Fighter]) -> list[TrackerRow]:
    """The foes come first, and have boxes. The heroes have theirs on their own sheets."""
    alike = {each: _row(wording, each) for each in dict.fromkeys(fighters)}
    named = zip(fighter_names(fighters), fighters, strict=True)
    rows = [replace(alike[fighter], name=name) for name, fighter in named]
    if sum(track.boxes for row in rows for track in row.tracks) > _MOST_IN_ALL:
        rows = [replace(r, tracks=[replace(t, boxes=0) for t in r.tracks]) for r in rows]
    return sorted(rows, key=lambda row: row.is_hero)


def _row(wording: FightWords, fighter: Fighter) -> TrackerRow:
    own = []
    for track in tracks(wording.words.system.rules, fighter):
        value = "" if track.start is None else wording.value(track.name, track.start)
        boxes = 0 if fighter.is_hero or track.boxes > _MOST_BOXES else track.boxes
        # A track that counts up from nothing, or down from full, is told by its boxes.
        if not fighter.is_hero and track.start == 0:
            value = "" if boxes else f"{value} / {track.boxes}"
        elif isinstance(track.start, int) and track.start != track.boxes:
            value = f"{value} / {track.boxes}"
        own.append(TickTrack(wording.name(track.name), value, boxes))
    takes_turns = fighter.is_hero or wording.plan.spec.acting != "heroes"
    order = wording.order(fighter) if takes_turns else ""
    return TrackerRow(fighter.group.name, fighter.is_hero, takes_turns, order, own)


def _named_heroes(fighters: Sequence[Fighter]) -> list[tuple[str, Fighter]]:
    named = zip(fighter_names(fighters), fighters, strict=True)
    return [(name, fighter) for name, fighter in named if fighter.is_hero]


def _hero_column(wording: FightWords) -> Column:
    return Column((Cell(wording.words.ui("encounter_hero")),), "left", stub=True)
