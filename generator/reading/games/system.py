"""A game's folder, its parents and its system.yaml to checked rules."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext, suppress
from pathlib import Path

from generator.common import limits
from generator.common.bundle import shipped_games
from generator.common.files import GameFiles, Reader, shown
from generator.common.problems import Place, Problem, Problems, failure
from generator.game.model.game import System
from generator.game.model.system import SystemSpec, language_code
from generator.reading.formats.layers import merged
from generator.reading.formats.validation import validated
from generator.reading.formats.yaml import YamlData, read_yaml
from generator.reading.games.gm_rows import take_row_marks
from generator.reading.games.lost_limits import without_unfit_limits
from rules.domains import parse_value
from rules.engine import Rules
from rules.errors import InvalidRules, suggest
from rules.schema import FORMAT
from rules.values import Scalar

SYSTEM_FILE = "system.yaml"


def find_game(name: str, base: Path | None = None, asked_at: Place | None = None) -> Path:
    """The folder of a shipped game, or the one at the path `name` from `base`."""
    shipped = shipped_games()
    path = (base or Path()) / name
    path = path.parent if path.name == SYSTEM_FILE else path
    try:
        if (path / SYSTEM_FILE).is_file() and (base is None or name not in shipped):
            return path.resolve()
        is_folder = path.is_dir()
    except OSError:
        is_folder = False
    if name in shipped:
        return shipped[name]
    if is_folder:
        cause, fix = f"This folder has no {SYSTEM_FILE}.", "Start a game with `rulepress new`."
        for misnamed in path.glob("[Ss]ystem.*[Mm][Ll]*"):
            fix = f"Rename {misnamed.name} to {SYSTEM_FILE}."
        raise failure(asked_at or Place(shown(path)), cause, fix)
    fix = f"{suggest(name, shipped)} For a game of your own, give its folder's path."
    if base is None and name == Path.cwd().name and Path(SYSTEM_FILE).is_file():
        fix = "The terminal is inside its folder. Type `cd ..`, and try again."
    raise failure(asked_at or Place(), f'There is no game "{name}".', fix)


def default_games() -> list[Path]:
    """The game in the current folder if there is one, else all shipped ones."""
    return [Path.cwd()] if Path(SYSTEM_FILE).is_file() else list(shipped_games().values())


def load_bare_system(
    folder: Path, settings: Mapping[str, str] | None = None, reader: Reader | None = None
) -> System:
    """Without the entries of its kinds. Raises Failure."""
    files, document = read_system(folder, reader or Reader())
    spec = validated(SystemSpec, document)
    problems = Problems()
    with problems.collecting(document.places.at(), document.places):
        system = system_of(
            files, rules_of(spec, files, document), document, settings or {}, problems
        )
    problems.stop_on_error()
    return system


def rules_of(spec: SystemSpec, files: GameFiles, document: YamlData) -> Rules:
    """A house rule still loads if its parent's fight or limits no longer fit it."""
    try:
        return Rules(spec)
    except InvalidRules as raised:
        pruned, lost = without_unfit_limits(
            spec, raised, lambda path: files.is_inherited(document.places.at(*path), SYSTEM_FILE)
        )
        if lost:
            rules = rules_of(pruned, files, document)
            rules.lost_limits = lost
            return rules
        is_inherited = files.is_inherited(document.places.at("fight"), SYSTEM_FILE)
        if not is_inherited or any(fault.path[:1] != ("fight",) for fault in raised.errors):
            raise
        fault = raised.errors[0]
    rules = Rules(spec.model_copy(update={"fight": None, "has_lost_fight": True}))
    rules.lost_fight = fault
    return rules


def system_of(
    files: GameFiles,
    rules: Rules,
    document: YamlData,
    settings: Mapping[str, str],
    problems: Problems,
) -> System:
    spec, overrides = rules.spec, dict[str, Scalar]()
    assert isinstance(spec, SystemSpec)
    for name, text in settings.items():
        with problems.collecting(Place(detail=f"--set {name}={text}")):
            value = parse_value(text, rules.constant_type(name))
            rules = rules.with_constants({name: value})
            overrides[name] = value
    slips = list(document.slips)
    if fault := rules.lost_fight:
        cause = f"This does not fit the house rules, so fights' figures are blank. {fault.cause}"
        fix = "Write this part of `fight` anew in the house rules, or `fight: null`."
        slips.append(Problem(document.places.at(*fault.path), cause, fix, "notice"))
    for fault in rules.lost_limits[:1]:
        cause = f"Limits that do not fit the house rules are not checked. {fault.cause}"
        fix = "Write this anew in the house rules, or delete it there with `null`."
        slips.append(Problem(document.places.at(*fault.path), cause, fix, "notice"))
    return System(
        files.folders[0].name, files, spec, document.places, rules, overrides, slips=slips
    )


def read_system(
    folder: Path, reader: Reader, problems: Problems | None = None
) -> tuple[GameFiles, YamlData]:
    """The game's files, and its system.yaml merged with its parents' but not yet checked.

    Given `problems`, a file that forgets its `format` is recorded there, and read all the same.
    """
    folders, documents = [folder.resolve()], list[YamlData]()
    while True:
        source = GameFiles(folders[-1:], reader).find(SYSTEM_FILE)
        documents.append(read_yaml(source or reader.read(folders[-1] / SYSTEM_FILE)))
        data = merged(documents[-1:]).data
        with problems.collecting() if problems and "format" not in data else nullcontext():
            _require_known_format(data.get("format"), documents[-1].places.at("format"))
        if not isinstance(data.get("extends"), str):
            system = merged(reversed(documents), SystemSpec)
            take_row_marks(system, documents[::-1])
            _note_languages(system, documents[::-1])
            if "fight" not in system.data and any(each.data.get("fight") for each in documents):
                system.data["has_lost_fight"] = True
            return GameFiles(folders, reader), system
        place = documents[-1].places.at("extends")
        parent = find_game(data["extends"].replace("\\", "/"), folders[-1], place)
        if parent in folders:
            raise failure(place, "These games extend each other in a circle.", "Remove this line.")
        if len(folders) > limits.PARENTS:
            raise failure(place, f"A game has at most {limits.PARENTS} parents.", "Join some.")
        folders.append(parent)


def declared_languages(system: Mapping[str, object]) -> list[str]:
    """The sound language codes of an unchecked system.yaml."""
    codes = system.get("languages")
    sound = []
    for code in codes if isinstance(codes, list) else [codes]:
        with suppress(ValueError):
            sound.append(language_code(str(code)))
    return list(dict.fromkeys(sound)) or ["en"]


def _note_languages(system: YamlData, layers: Sequence[YamlData]) -> None:
    """A house rule in one language still needs the numbers that its parent wrote in another."""
    declaring = [layers[0], *(each for each in layers[1:] if "languages" in each.data)]
    codes = [code for each in declaring for code in declared_languages(each.data)]
    if (every := list(dict.fromkeys(codes))) != declared_languages(system.data):
        system.data["written_in"] = every


def _require_known_format(version: object, place: Place) -> None:
    if type(version) is int and version == FORMAT:
        return
    if isinstance(version, int) and version > FORMAT:
        cause = f"This game is in format {version}, and this Rulepress reads format {FORMAT}."
        raise failure(place, cause, "Upgrade Rulepress.")
    raise failure(place, "The format version is missing or wrong.", f"Write `format: {FORMAT}`.")
