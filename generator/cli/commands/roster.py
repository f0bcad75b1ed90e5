"""`rulepress roster`."""

from collections.abc import Sequence
from pathlib import Path

import click

from generator.cli.options import chosen_language, language_option, set_option
from generator.cli.roster_files import (
    file_format,
    output_options,
    print_characters,
    require_free,
    save,
)
from generator.cli.terminal import counted, heading, print_table, reporting, say
from generator.common.files import Reader, shown
from generator.common.problems import Place, Problems
from generator.game.model.game import Game, Member
from generator.game.secrets import players_game, secrets_from
from generator.game.text.words import Words
from generator.pipelines.build.secrets import survey
from generator.reading.games.game import load_game
from generator.reading.games.system import find_game
from generator.reading.rosters.cells.columns import Columns
from generator.reading.rosters.files.links import roster_source
from generator.reading.rosters.members import report_namesakes
from generator.reading.rosters.reader import read_roster
from generator.reading.rosters.writer import marks_of, roster_file
from rules.kinds import CHARACTER


@click.command("roster")
@click.argument("system", metavar="SYSTEM")
@click.argument("files", metavar="[FILE]...", nargs=-1, type=click.Path(path_type=Path))
@output_options
@click.option("--encoding", metavar="NAME", help="Such as cp1251. By default it is detected.")
@click.option("--kind", metavar="KIND", default=CHARACTER, help="Read entries, such as monsters.")
@language_option
@set_option
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
def command(
    system: str,
    files: Sequence[Path],
    out: Path | None,
    force: bool,
    format_: str | None,
    encoding: str | None,
    kind: str,
    lang: str | None,
    settings: dict[str, str],
    strict: bool,
) -> None:
    """Read rosters or filled sheets, check them, and show or convert them.

    A FILE is YAML, JSON, CSV, TSV, XLSX or ODS, or a PDF sheet that a player filled in and saved.
    It may also be a link from the character builder, or a text file of such links.
    With no FILE, the roster is blank.

    \b
    Examples:
      rulepress roster erls -o party.xlsx
      rulepress roster erls party.xlsx
      rulepress roster my-game --kind monsters -o my-game/en/monsters.xlsx
      rulepress roster erls party.csv --format json
      rulepress roster erls *.pdf -o party.yaml
      rulepress roster erls links.txt -o party.yaml
    """
    format_ = file_format(out, format_) if out else format_ or "text"
    whole = load_game(find_game(system), settings)
    with reporting(whole.places, strict) as problems:
        game = whole.of_kind(kind)
        problems.add(slip for slip in game.slips if slip.severity == "notice")
        language = chosen_language(lang, game.editions)
        words = Words(game, game.editions[language], problems, game.layout.formats)
        if out:
            with problems.collecting():
                require_free(out, force)
        members = _read(game, files, problems, encoding, language)
        characters = [member.character for member in members]
        data = b""
        if format_ != "text":
            # A workbook lists the choices, and players fill it in.
            secrets = secrets_from(members, frozenset(survey(whole, problems).secrets))
            shown_game = players_game(whole, secrets) if kind == CHARACTER else game
            data = roster_file(shown_game, characters, format_, words, [*map(marks_of, members)])
        if problems.errors or (strict and problems.warnings):
            return
        if out:
            if files and not members:
                problems.error(Place(shown(out)), "There are no characters to write.")
                return
            save(out, data, force)
        elif format_ != "text":
            click.echo(data.decode("utf-8-sig"), nl=False)
        elif files:
            print_characters(words, characters)
        else:
            heading(words.title)
            print_table([], Columns(game).guide(words), left=range(3))
    if out:
        count = counted(len(members), "character")
        say(f"Wrote {count if files else 'a blank roster'} to {shown(out)}.")


def _read(
    game: Game, files: Sequence[Path], problems: Problems, encoding: str | None, language: str
) -> list[Member]:
    members = []
    for path in dict.fromkeys(files):
        with problems.collecting():
            source = roster_source(Reader(), path)
            members += read_roster(game, source, problems, encoding=encoding, language=language)
    # Each file has had its own namesakes reported.
    by_file = {(each.place.file, each.character.name.casefold()): each for each in members}
    report_namesakes(by_file.values(), problems)
    return members
