"""The short stat blocks of an encounter: the values that the fight reads, and the damage."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from generator.book.markup.composer import Composer
from generator.book.stat_blocks import ProfileEntry, Stat, joined_texts, stat_block
from generator.game.character.profile import profile_layout
from generator.game.comparison.wording import column_name
from generator.game.fights.cast import Cast
from generator.game.fights.roles import Role
from generator.game.fights.wording import FightWords, group_name
from generator.game.model.game import Member
from generator.game.secrets import Secrets, is_secret
from generator.game.text.words import NO_BREAK, Words
from rules.errors import suggest
from rules.fight_plan import STANDING_FACTS
from rules.fight_sorts import Sort
from rules.fights.briefing import Boxes, tracks
from rules.fights.fighters import Fighter, character_of
from rules.kinds import CHARACTER
from rules.values import Value


def foe_blocks(
    composer: Composer,
    wording: FightWords,
    cast: Cast,
    fighters: Sequence[Fighter],
    secrets: Secrets,
) -> list[ProfileEntry]:
    """One for all the foes that are alike."""
    ui, ids = wording.words.ui, stat_ids(composer, wording, secrets)
    blocks = []
    for alike in alike_foes(fighters):
        first = alike[0]
        role = cast.role_of(first.group)
        is_hidden = any(is_secret(part, secrets) for part in role.parts)
        block = _block(composer, wording, role, fight_stats(wording, first, ids), is_hidden)
        block.text, block.classes = _counted_name(first, len(alike)), ["compact"]
        lines = {"encounter_damage": wording.damage(first), "encounter_squad": wording.squad(first)}
        block.details[:0] = [(ui(name), text) for name, text in lines.items() if text]
        blocks.append(block)
    return blocks


def with_tracks(wording: FightWords, block: ProfileEntry, foe: Fighter) -> ProfileEntry:
    """For a card, which has no turn tracker beside it to tell the foe's hit points."""
    own = [stat for line in block.stats for stat in line]
    added = [
        Stat(wording.name(track.name), _track_text(wording, track))
        for track in tracks(wording.words.system.rules, foe)
    ]
    names = {stat.name for stat in own}
    lines = [[stat for stat in added if stat.name not in names], own]
    return replace(block, stats=list(filter(None, lines)), details=list(block.details))


def _track_text(wording: FightWords, track: Boxes) -> str:
    if track.start in (None, 0, track.boxes):
        return str(track.boxes)
    return f"{wording.value(track.name, track.start)} / {track.boxes}"


def alike_foes(fighters: Sequence[Fighter]) -> list[list[Fighter]]:
    """Squads are alike only if they are of one size, as that may change how they fight."""
    alike: dict[tuple[int, int], list[Fighter]] = {}
    for foe in (each for each in fighters if not each.is_hero):
        size = foe.group.count if foe.is_squad else 1
        alike.setdefault((id(foe.group.entries), size), []).append(foe)
    return list(alike.values())


def _counted_name(foe: Fighter, count: int) -> str:
    if not foe.is_squad:
        return group_name(foe.group.times(count))
    several = f"{foe.group.name} ({count}{NO_BREAK}×{NO_BREAK}{foe.group.count})"
    return several if count > 1 else group_name(foe.group)


def stat_ids(composer: Composer, wording: FightWords, secrets: Secrets) -> list[str]:
    """Those of layout.yaml, or else all that the fight reads but for what has boxes."""
    press, game, plan = composer.press, composer.press.game, wording.plan
    known, place = wording.fighter_types, game.layout_places.at("encounter", "stats")
    # A parent's layout may name what a house rule took away, and any layout what is a secret.
    if (composer.for_gm or not secrets) and not game.files.is_inherited(place, "layout.yaml"):
        for id_ in (each for each in game.layout.encounter.stats if each not in known):
            cause = f'No fighter has "{id_}", so an encounter cannot show it.'
            press.problems.warning(place, cause, suggest(id_, known), unknown=id_)
    usual = [id_ for id_ in plan.names if id_ not in (*STANDING_FACTS, *plan.boxes)]
    return game.layout.encounter.stats or usual


def fight_stats(wording: FightWords, fighter: Fighter, ids: Sequence[str]) -> dict[str, Stat]:
    """Those of `ids` that it has."""
    words, sort = wording.words, wording.plan.sorts[fighter.group.sort]
    character = character_of(words.system.rules, fighter.group)
    own = words if sort.lookup else words.of_kind(sort.name)
    stats = {}
    for id_ in (each for each in ids if each in sort.types):
        value = fighter.values.get(id_)
        if character and id_ not in fighter.values:
            value = character.value(id_)
        if value is not None:
            stats[id_] = Stat(_name(own, sort, id_), _value(own, sort, id_, value))
    return stats


def _name(words: Words, sort: Sort, id_: str) -> str:
    if words.label("fight", "names", id_):
        return words.short("fight", "names", id_)
    if sort.lookup and id_ in sort.lookup.columns:
        return column_name(words, sort.name, id_)
    return words.short("fields", id_) if words.label("fields", id_) else FightWords(words).name(id_)


def _value(words: Words, sort: Sort, id_: str, value: Value) -> str:
    """A choice that stands for one number, as a sort of armour does, has that number with it."""
    type_ = sort.types[id_]
    text = words.value(value, type_, [each for each in words.format_of(id_) if each != "dash"])
    path = words.id_path(value, type_) if isinstance(value, str) and type_.kind != "text" else None
    if not path or path[0] != "lookups":
        return text
    row = words.system.spec.lookups.get(path[1], {}).get(path[2])
    cells = list(row.items()) if isinstance(row, Mapping) else [(path[1], row)]
    if len(cells) != 1 or type(number := cells[0][1]) is not int:
        return text
    return (
        f"{text}{NO_BREAK}({words.numbers.write(number, 'number', words.format_of(cells[0][0]))})"
    )


def _block(
    composer: Composer, wording: FightWords, role: Role, stats: Mapping[str, Stat], is_hidden: bool
) -> ProfileEntry:
    words, group = composer.words, role.group
    if wording.plan.sorts[group.sort].lookup or not role.member:
        # A row from the GM's own file has no labels, whatever row of the game shares its name.
        path = ("lookups", group.sort, "" if role.member else group.key)
        note = composer.label_part("note", *path, inline=False)
        return ProfileEntry(
            "profile",
            role.place,
            [*note, *composer.label_part("text", *path, inline=False)],
            subtitle=words.ui("gm_only") if is_hidden else "",
            stats=[list(stats.values())] if stats else [],
            details=[],
        )
    block = stat_block(composer, replace(role.member, picture=None), is_secret=is_hidden)
    assert isinstance(block, ProfileEntry)
    if group.sort == CHARACTER:
        block.stats, block.details = [], _fighting_details(composer, wording, role.member)
    shown = [stat for line in block.stats for stat in line]
    names = {stat.name for stat in shown} | {name for name, _ in block.details}
    shown += [stat for stat in stats.values() if stat.name not in names]
    block.stats = [shown] if shown else []
    return block


def _fighting_details(
    composer: Composer, wording: FightWords, member: Member
) -> list[tuple[str, str]]:
    """Of a character's details: the lists that the fight draws on, such as weapons, and notes."""
    words, profile = composer.words, profile_layout(composer.press.game)
    fields = words.system.rules.program.fields
    used = {name for group, name in wording.plan.uses if group == "fields"}
    ids = [
        id_
        for id_ in profile.details
        if id_ in fields
        and (
            fields[id_].type == "long_text"
            or (fields[id_].type in ("rows", "list") and id_ in used)
        )
    ]
    texts = {id_: joined_texts(words, member.character, id_, profile) for id_ in ids}
    return [(words.name("fields", id_), text) for id_, text in texts.items() if text]
