"""What the handbook shows of a ready-made character."""

from generator.common.problems import Failure, Problem
from generator.game.model.blocks import ProfileBlock
from generator.game.model.game import Game
from generator.game.model.layout import Profile
from rules.errors import suggest


def profile_layout(game: Game) -> Profile:
    """layout.yaml's profile, checked; if it lists nothing, one of all that a character has."""
    _check(game)
    program, profile = game.rules.program, game.layout.profile
    if profile.stats or profile.details:
        return profile
    written = [
        id_
        for id_, field in program.fields.items()
        if not field.in_play and id_ not in ("name", profile.subtitle)
    ]
    numbers = [id_ for id_ in written if program.fields[id_].type in ("number", "dice")]
    details = [id_ for id_ in written if id_ not in numbers]
    blocks = [ProfileBlock(stats=numbers), ProfileBlock(stats=list(program.character.derived))]
    return profile.model_copy(update={"blocks": blocks, "details": details})


def _check(game: Game) -> None:
    program, profile = game.rules.program, game.layout.profile
    fields = {id_: field for id_, field in program.fields.items() if id_ != "name"}
    singles = [id_ for id_, field in fields.items() if field.type not in ("list", "rows")]
    tables = [id_ for id_, field in fields.items() if field.type == "rows"]

    def require(ids: list[str], known: list[str], *path: str) -> None:
        for id_ in ids:
            if id_ not in known:
                place = game.layout_places.at("profile", *path)
                cause = f'The profile cannot show "{id_}" there.'
                raise Failure(Problem(place, cause, suggest(id_, known), unknown=id_))

    for line in profile.stats:
        require(line, [*singles, *program.character.derived])
    texts = [*profile.details, *filter(None, [profile.subtitle])]
    require(texts, [*fields, *program.character.derived])
    for id_, columns in profile.columns.items():
        require([id_], tables, "columns", id_)
        require(columns, [*fields[id_].rows, *program.rows[id_].derived], "columns", id_)
