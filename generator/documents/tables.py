"""Each computed table as CSV and JSON."""

from collections.abc import Iterator

from generator.common.problems import Problems
from generator.documents.job import Job
from generator.game.exports import table_csv, table_json
from generator.typesetting.press import Output
from rules.tables import compute_table


def make(job: Job) -> Iterator[Output]:
    game, faults = job.press.game, Problems()
    for id_ in game.spec.tables:
        with faults.collecting(rules=game.places):
            table = compute_table(game.rules, id_)
            # The mark makes Excel read the file as UTF-8; plain ASCII needs none.
            csv = table_csv(table)
            yield Output(f"{id_}.csv", csv.encode("ascii" if csv.isascii() else "utf-8-sig"))
            yield Output(f"{id_}.json", table_json(table).encode())
    faults.stop_on_error()
