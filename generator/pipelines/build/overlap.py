"""An output folder must lie clear of all that a build reads."""

import os
from pathlib import Path

from generator.common.bundle import product_templates, shipped_games
from generator.common.problems import Place, failure
from generator.pipelines.build.plan import Plan
from generator.reading.games.system import SYSTEM_FILE


def refuse_overlap(out: Path, plan: Plan) -> None:
    target = out.resolve()
    written = [target / name for name in (*plan.languages, "site")]
    codes = {code for languages in plan.languages.values() for code in languages}
    read = [folder / part for folder in plan.sources for part in (*codes, "templates", SYSTEM_FILE)]
    read += [product_templates(), *(folder / SYSTEM_FILE for folder in shipped_games().values())]
    overlaps = (a.is_relative_to(b) or b.is_relative_to(a) for a in written for b in read)
    if target in plan.sources or any(overlaps):
        cause = "The output would be written among a game's own files."
        raise failure(Place(str(out)), cause, "Choose another folder with --out.")
    as_typed = Path(os.path.normpath(out.absolute()))
    if any(as_typed.is_relative_to(f) and not target.is_relative_to(f) for f in plan.sources):
        cause = "This is a link that leads out of the game's folder."
        raise failure(Place(str(out)), cause, "Remove it, or name the real folder with --out.")
