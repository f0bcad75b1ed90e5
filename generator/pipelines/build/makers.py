"""One task's files, by their paths within the output folder."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from generator.common.cache import Cache
from generator.common.problems import Problems
from generator.documents.job import Job
from generator.documents.site.facts import About
from generator.game.fights.referee import keep_samples_in
from generator.game.model.game import Game, Member
from generator.game.model.session import Session
from generator.pipelines.build.plan import Task
from generator.pipelines.build.records import Record
from generator.pipelines.build.sessions import pack_name
from generator.reading.games.manuscript import (
    load_characters,
    load_manuscript,
    report_borrowed_words,
)
from generator.reading.rosters.files.links import roster_source
from generator.reading.rosters.foes import read_foes
from generator.reading.rosters.reader import read_roster
from generator.typesetting.orders import Crew, alone
from generator.typesetting.press import Output, Press


def task_files(
    task: Task, game: Game, cache: Cache, crew: Crew | None, problems: Problems, record: Record
) -> Iterator[Output]:
    """`record` is given what the front pages and a preview are to know."""
    language = task.language or next(iter(game.editions))
    keep_samples_in(game, cache)
    # A document in no language leaves the faults of labels to the others.
    heard = problems if task.language else None
    press, facts = Press(game, language, task.options, cache, heard, crew or alone), record.facts
    manuscript = partial(load_manuscript, game, language, problems)
    party = partial(_party, task, game)
    job = Job(
        press,
        manuscript,
        party,
        task.roster is not None,
        facts=facts,
        secrets=frozenset(task.secrets),
        with_gm_handbook=task.with_gm_handbook,
        read_session=partial(_session, task, game, problems),
        read_previous_party=partial(_party, replace(task, roster=task.previous), game),
    )
    facts["about"] = About.of(press, bool(task.secrets)).model_dump_json()
    folder = task.document.folder.format(game=game.id, language=language)
    for output in job.run(task.document.make):
        if notes := press.page_notes.get(output.path):
            record.page_notes[f"{folder}/{output.path}"] = notes
        yield replace(output, path=f"{folder}/{output.path}")


def _session(task: Task, game: Game, problems: Problems) -> Session:
    # The conversions are slow to import, and no other document needs them.
    from generator.pipelines.importer.session_notes import read_notes

    assert task.session
    notes = read_notes(task.session, pack_name(task.session), game.files, problems)
    if task.foes is None:
        return Session(notes)
    source = game.files.reader.read(task.foes)
    return Session(notes, read_foes(game, source, problems, task.encoding, task.language))


def _party(task: Task, game: Game, problems: Problems) -> list[Member]:
    """The user's characters, or else the samples."""
    if task.roster is None:
        report_borrowed_words(game, task.language, problems)
        return load_characters(game, task.language, "roster.yaml", problems)
    source = roster_source(game.files.reader, task.roster)
    return read_roster(game, source, problems, encoding=task.encoding, language=task.language)
