"""The options of `build` and `serve` that choose the paper."""

from collections.abc import Callable

import click

from generator.typesetting.paper import HOME_PAPERS, PAPERS, Paper, parse_paper


class _PaperSize(click.ParamType):  # type: ignore[type-arg]  # It is not generic in Click 8.2.
    """One of the `choices`, or a width and a height."""

    name = "size"
    choices = tuple(PAPERS)

    def convert(self, value: str, _: click.Parameter | None, __: click.Context | None) -> Paper:
        try:
            return parse_paper(value)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None


def paper_options(command: Callable[..., None]) -> Callable[..., None]:
    paper = click.option(
        "--paper",
        type=_PaperSize(),
        default="a4",
        show_default=True,
        help=f"The book's: {', '.join(_PaperSize.choices)}, or a size like 6x9in or 170x240mm.",
    )
    home_paper = click.option(
        "--home-paper",
        type=click.Choice([each.title.lower() for each in HOME_PAPERS], case_sensitive=False),
        callback=lambda _, __, name: PAPERS.get(name),
        help="For sheets, handouts, cards and the screen. By default A4, or Letter with the book.",
    )
    return paper(home_paper(command))
