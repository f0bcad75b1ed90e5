"""What the handbook shows of a ready-made character, or of an entry of a kind."""

from functools import lru_cache

from generator.common.problems import Failure, Problem
from generator.game.model.blocks import ProfileBlock
from generator.game.model.game import Game
from generator.game.model.layout import Profile
from rules.errors import DataPath, suggest
from rules.kinds import CHARACTER
from rules.program import Program


@lru_cache(maxsize=32)  # Each entry of a bestiary asks for the same one.
def profile_layout(game: Game, kind: str = CHARACTER) -> Profile:
    """layout.yaml's, checked. Where it lists nothing, it has all that one of the kind has."""
    program = game.rules.program.of_kind(kind)
    is_character = kind == CHARACTER
    profile = game.layout.profile if is_character else game.layout.kinds.get(kind, Profile())
    _check(game, program, profile, ("profile",) if is_character else ("kinds", kind))
    if not profile.stats and not profile.details:
        profile = _whole(program, profile)
    if profile.line:
        return profile
    stats = (id_ for line in profile.stats for id_ in line)
    long = [id_ for id_, field in program.fields.items() if field.type == "long_text"]
    shown = [*filter(None, [profile.subtitle]), *stats, *([] if is_character else profile.details)]
    return profile.model_copy(update={"line": [id_ for id_ in shown if id_ not in long]})


def _whole(program: Program, profile: Profile) -> Profile:
    fields, subtitle, is_character = program.fields, profile.subtitle, program.kind == CHARACTER
    if not subtitle and not is_character and "tags" in fields and fields["tags"].type == "list":
        subtitle = "tags"
    written = [
        id_
        for id_, field in fields.items()
        if not (field.in_play and is_character) and id_ not in ("name", subtitle)
    ]
    boxed = ["number", "decimal", "dice", *([] if is_character else ["choice", "boolean"])]
    numbers = [n for n in written if fields[n].type in boxed and not program.chosen_kind(fields[n])]
    details = [id_ for id_ in written if id_ not in numbers]
    derived = list(program.character.derived)
    lines = [numbers, derived] if is_character else [[*numbers, *derived]]
    blocks = [ProfileBlock(stats=line) for line in lines]
    return profile.model_copy(update={"subtitle": subtitle, "blocks": blocks, "details": details})


def _check(game: Game, program: Program, profile: Profile, within: DataPath) -> None:
    fields = {id_: field for id_, field in program.fields.items() if id_ != "name"}
    singles = [id_ for id_, field in fields.items() if field.type not in ("list", "rows")]
    tables = [id_ for id_, field in fields.items() if field.type == "rows"]

    def require(ids: list[str], known: list[str], *path: str) -> None:
        for id_ in ids:
            if id_ not in known:
                place = game.layout_places.at(*within, *path)
                cause = f'The profile cannot show "{id_}" there.'
                raise Failure(Problem(place, cause, suggest(id_, known), unknown=id_))

    # An entry's long text is Markdown, which only `details` can set.
    is_plain = program.kind == CHARACTER
    short = [id_ for id_, field in fields.items() if is_plain or field.type != "long_text"]
    derived = list(program.character.derived)
    for line in profile.stats:
        require(line, [*(id_ for id_ in singles if id_ in short), *derived])
    require([*profile.line, *filter(None, [profile.subtitle])], [*short, *derived])
    require(profile.details, [*fields, *derived])
    for id_, columns in profile.columns.items():
        require([id_], tables, "columns", id_)
        require(columns, [*fields[id_].rows, *program.rows[id_].derived], "columns", id_)
