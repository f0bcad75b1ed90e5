"""`rulepress fight`."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import click

from generator.cli.options import chosen_language, encoding_option, language_option, set_option
from generator.cli.terminal import bar, heading, print_table, printable, reporting
from generator.common.problems import Problems
from generator.game.fights.cast import Cast
from generator.game.fights.referee import cast_of
from generator.game.fights.reports import fair_data, tally_data
from generator.game.fights.story import story
from generator.game.fights.wording import FightWords, fighter_names, unfit_failure
from generator.game.model.game import Game
from generator.game.text.words import Words
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_characters
from generator.reading.games.system import find_game
from generator.reading.rosters.files.links import roster_source
from generator.reading.rosters.foes import read_foes
from generator.reading.rosters.reader import read_roster
from rules import limits
from rules.chance import SPAN
from rules.fights.chronicle import chronicle
from rules.fights.fairness import FAIR_PERCENT, FairFight, fair_fight, with_count
from rules.fights.fighters import TARGETS, Encounter, UnfitFighter, line_up
from rules.fights.sampling import FIGHTS, SEED, Tally, sample

_WIDTH = 100


def _percent(context: click.Context, parameter: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    if not re.fullmatch(r"\s*[1-9][0-9]?\s*%?\s*", text):
        cause = f'"{text}" is not a chance from 1 to 99 per cent. Put --fair after the foes.'
        raise click.BadParameter(cause, context, parameter)
    return int(text.strip(" %"))


@click.command("fight")
@click.argument("system")
@click.argument("foes", metavar="FOE...", nargs=-1, required=True)
@click.option("--roster", metavar="FILE", type=Path, help="The heroes. By default, the samples.")
@click.option(
    "--hero", "heroes", metavar="NAME", multiple=True, help="Only this hero. Repeat it for several."
)
@click.option("--foes", "foes_file", metavar="FILE", type=Path, help="Foes of your own.")
@click.option(
    "--targets",
    type=click.Choice(TARGETS),
    help="Attack an enemy at random, which is the default, or the first one standing.",
)
@click.option(
    "--fights",
    metavar="N",
    type=click.IntRange(1, limits.FIGHTS),
    default=FIGHTS,
    show_default=True,
    help="How many fights to sample.",
)
@click.option(
    "--seed",
    metavar="N",
    type=click.IntRange(0, SPAN - 1),
    default=SEED,
    show_default=True,
    help="The same seed gives the same fights.",
)
@click.option("--log", is_flag=True, help="Tell one fight blow by blow.")
@click.option(
    "--fair",
    metavar="[PERCENT]",
    callback=_percent,
    is_flag=False,
    flag_value=str(FAIR_PERCENT),
    help=f"Find how many of the last foe the heroes beat this often; {FAIR_PERCENT} if not given.",
)
@click.option("--format", "format_", type=click.Choice(["text", "json"]), default="text")
@set_option
@language_option
@encoding_option
def command(
    system: str,
    foes: tuple[str, ...],
    roster: Path | None,
    heroes: tuple[str, ...],
    foes_file: Path | None,
    targets: str | None,
    fights: int,
    seed: int,
    log: bool,
    fair: int | None,
    format_: str,
    settings: dict[str, str],
    lang: str | None,
    encoding: str | None,
) -> None:
    """Sample a whole fight: who wins, who falls, and how long it takes.

    FOE is the name of one of the game's foes, with a count before it if need be.

    \b
    Examples:
      rulepress fight heroic-3d6 "Captain Sorrel" "4 watchmen" "4 watchmen"
      rulepress fight heroic-3d6 "6 cutthroats" --hero Tamsin --log
      rulepress fight realtime-2d6 thugs --fair 90 --roster party.xlsx
    """
    if log and fair:
        raise click.UsageError("--log tells one fight, and --fair tries many. Give one of them.")
    game = load_game(find_game(system), settings)
    with reporting(game.places) as problems:
        problems.add(game.slips)
        language = chosen_language(lang, game.editions)
        words = Words(game, game.editions[language], problems, game.layout.formats)
        cast = _cast(game, language, roster, foes_file, encoding, problems)
        encounter = cast.encounter(cast.rejoined(foes), heroes, targets)
        wording = FightWords(words)
        data: dict[str, object] = {}
        with _naming_blanks(cast):
            lines = list(story(wording, chronicle(game.rules, encounter, seed))) if log else []
            if fair:
                found = fair_fight(encounter, fair, fights, partial(sample, game.rules, seed=seed))
                data = fair_data(encounter, found, fair, seed)
            elif format_ == "json" or not log:
                tally = sample(game.rules, encounter, fights, seed)
                data = tally_data(encounter, tally, seed)
        if format_ == "json":
            data |= {"log": lines} if log else {}
            click.echo(json.dumps(data, ensure_ascii=False, indent=2))
        elif log:
            _print_log(wording, encounter, lines, seed)
        elif fair:
            _print_fair(wording, encounter, found, fair, fights)
        else:
            _print_odds(wording, encounter, tally)


def _cast(
    game: Game,
    language: str,
    roster: Path | None,
    foes: Path | None,
    encoding: str | None,
    problems: Problems,
) -> Cast:
    cast, read, own = cast_of(game, language), game.files.reader.read, Problems()
    # The cast passes over a faulty character of the game's own, who would be missed in silence.
    for name in ("foes.yaml",) if roster else ("foes.yaml", "roster.yaml"):
        load_characters(game, language, name, own)
    problems.add(own.errors)
    if roster:
        source = roster_source(game.files.reader, roster)
        party = read_roster(game, source, problems, encoding=encoding, language=language)
        cast = cast.with_party(party)
    if foes:
        members = read_foes(game, read(foes), problems, encoding, language)
        cast = cast.with_foes(members)
    problems.stop_on_error()
    return cast


@contextmanager
def _naming_blanks(cast: Cast) -> Iterator[None]:
    try:
        yield
    except UnfitFighter as fault:
        raise unfit_failure(cast, fault) from None


def _paragraph(text: str) -> None:
    click.echo(f"\n{click.wrap_text(printable(text), _WIDTH)}")


def _print_odds(wording: FightWords, encounter: Encounter, tally: Tally) -> None:
    words = wording.words
    names = fighter_names(line_up(words.system.rules, encounter))[: len(tally.falls)]
    chances = [(words.ui("fight_win"), tally.win_chance)]
    chances.append((words.ui("fight_loss"), tally.chance(tally.losses)))
    if tally.unfinished:
        label = words.ui("fight_unfinished", rounds=wording.plan.spec.most_rounds)
        chances.append((label, tally.chance(tally.unfinished)))
    if len(names) > 1:
        chances.append((words.ui("fight_anyone_falls"), tally.fall_chance()))
    for number, name in enumerate(names):
        chances.append((words.ui("fight_falls", name=name), tally.fall_chance(number)))
    rows = [
        [label, *words.numbers.estimate(chance, "chance", ["decimal"]), bar(chance)]
        for label, chance in chances
    ]
    rows.append([words.ui("fight_rounds"), *words.numbers.estimate(tally.rounds, "mean"), ""])
    heading(wording.sides(encounter))
    print_table([], rows, left=(0, 2, 3))
    shortest, longest = tally.usual_lengths
    length = words.ui("fight_length", shortest=shortest, longest=longest)
    _paragraph(f"{wording.verdict(tally, names)} {length if shortest < longest else ''}")
    _paragraph(f"{wording.sampling(tally.fights)} {wording.assumptions(encounter)}")


def _print_fair(
    wording: FightWords, encounter: Encounter, found: FairFight, percent: int, fights: int
) -> None:
    words, foe = wording.words, encounter.foes[-1].name
    heading(wording.sides(with_count(encounter, max(1, found.count))))
    rows = []
    for count, tally in found.tallies.items():
        cells = [words.ui("fight_endless"), "", ""]
        if tally:
            cells = [wording.chance(c, "decimal") for c in (tally.win_chance, tally.fall_chance())]
            cells.append(words.numbers.write(tally.rounds, "mean"))
        rows.append([str(count), *cells])
    print_table(
        [[foe, *map(words.ui, ("fight_win", "fight_anyone_falls", "fight_rounds"))]], rows, ()
    )
    key = "fight_fair" if found.count else "fight_fair_none"
    answer = words.ui(key, foe=foe, count=found.count, percent=percent)
    margins = [(t.win_chance, t.win_chance.margin) for t in found.tallies.values() if t]
    if any(abs(float(chance) - percent / 100) < margin for chance, margin in margins):
        answer += f" {words.ui('fight_fair_close')}"
    _paragraph(answer)
    _paragraph(f"{wording.sampling(fights)} {wording.assumptions(encounter)}")


def _print_log(wording: FightWords, encounter: Encounter, lines: list[str], seed: int) -> None:
    heading(wording.sides(encounter))
    for line in lines:
        if line.startswith(" "):
            click.echo(printable(line))
        else:
            click.echo()
            heading(line)
    _paragraph(f"{wording.words.ui('fight_log_seed', seed=seed)} {wording.assumptions(encounter)}")
