"""`rulepress generate`."""

from pathlib import Path

import click

from generator.book.composition import compose_book
from generator.book.players_view import players_press
from generator.book.rolling.generators import book_generator
from generator.cli.options import chosen_language, language_option, set_option
from generator.cli.roster_files import (
    file_format,
    output_options,
    print_characters,
    require_free,
    save,
)
from generator.cli.sampling import chosen_seed, count_option, seed_option
from generator.cli.terminal import counted, reporting, say
from generator.common.files import shown
from generator.game.fights.referee import skim_fights
from generator.game.secrets import NO_SECRETS
from generator.pipelines.build.secrets import survey
from generator.reading.games.game import load_game
from generator.reading.games.manuscript import load_manuscript
from generator.reading.games.system import find_game
from generator.reading.rosters.writer import roster_file
from generator.typesetting.press import Press
from rules.kinds import CHARACTER

_MOST_GENERATED = 1_000


@click.command("generate")
@click.argument("system")
@click.argument("kind", default=CHARACTER, metavar="[KIND]")
@count_option(_MOST_GENERATED, "How many to make.")
@seed_option
@output_options
@language_option
@set_option
def command(
    system: str,
    kind: str,
    count: int,
    seed: int | None,
    out: Path | None,
    force: bool,
    format_: str | None,
    lang: str | None,
    settings: dict[str, str],
) -> None:
    """Roll characters, or entries of another KIND, by the game's generator.

    `rulepress build SYSTEM --roster FILE` turns the roster into sheets.

    \b
    Examples:
      rulepress generate erls
      rulepress generate erls --count 5 --seed 7 -o party.yaml
      rulepress generate my-game monsters --count 20 -o monsters.xlsx
    """
    format_ = file_format(out, format_) if out else format_ or "text"
    game, seed = load_game(find_game(system), settings), chosen_seed(seed)
    skim_fights(game)
    with reporting(game.places) as problems:
        if out:
            require_free(out, force)
        # The chapters' warnings are left to `check`.
        whole = Press(game, chosen_language(lang, game.editions))
        for_gm, found = kind != CHARACTER, whole.problems
        secrets = NO_SECRETS if for_gm else frozenset(survey(game, found).secrets)
        book = compose_book(whole, load_manuscript(game, whole.language, found), for_gm, secrets)
        found.stop_on_error()
        press = players_press(whole, secrets)
        characters = list(book_generator(press, book, kind).roll(count, seed))
        words = press.words.of_kind(kind)
        if format_ == "text":
            print_characters(words, characters)
        else:
            data = roster_file(press.game.of_kind(kind), characters, format_, words)
            found.stop_on_error()
            if out:
                save(out, data, force)
            else:
                click.echo(data.decode("utf-8-sig"), nl=False)
        problems.add(found.errors)
    made = counted(count, "character") if kind == CHARACTER else f"{count:,} of the {kind}"
    say(
        f"Wrote {made} to {shown(out)}, with --seed {seed}."
        if out
        else f"Rolled with --seed {seed}."
    )
