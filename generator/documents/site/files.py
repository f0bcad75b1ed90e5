"""The files of one language's site."""

from collections.abc import Iterable, Iterator
from itertools import islice

from generator.documents.job import Job
from generator.documents.registry import DOCUMENTS
from generator.documents.site.edition import EditionSite
from generator.typesetting.press import Output


def pages(job: Job) -> Iterator[Output]:
    site = EditionSite(job.press, job.book)
    job.facts["site"] = site.map.model_dump_json()
    return site.files()


def proof(job: Job) -> Iterable[Output]:
    return pages(job) if job.press.has_own_templates else ()


def downloads(job: Job) -> Iterator[Output]:
    for document in DOCUMENTS.values():
        if names := {f"{pdf.name}.pdf" for pdf in document.pdfs if pdf.is_download}:
            offered = (output for output in job.run(document.make) if output.path in names)
            # Stopping early spares the layout of what follows, such as the GM's edition.
            yield from islice(offered, len(names))
