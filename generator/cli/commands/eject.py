"""`rulepress eject`."""

import click

from generator.cli.terminal import say
from generator.common.files import shown
from generator.pipelines.authoring.copies import eject
from generator.reading.games.system import find_game


@click.command("eject")
@click.argument("system")
@click.argument("path")
def command(system: str, path: str) -> None:
    """Copy an inherited chapter, a template or a theme into a game, to edit it.

    PATH is the file's path in the game, or the end of it. A chapter that is given without its
    language is copied in each language. Delete the copy to go back to the original.

    \b
    Examples:
      rulepress eject my-game en/chapters/05-stances.md
      rulepress eject my-game templates/handbook/book.html
      rulepress eject my-game themes/classic
    """
    for copy in eject(find_game(system), path):
        say(f"Copied to {shown(copy)}")
