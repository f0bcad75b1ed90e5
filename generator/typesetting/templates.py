"""Jinja, sandboxed. A template is looked up in the game, then its parents, then the product."""

import posixpath
import sys
import time
import traceback
from collections.abc import Iterator, Mapping, Sized
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

import jinja2
from jinja2.bccache import Bucket
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from generator.common import limits
from generator.common.bundle import product_templates
from generator.common.files import GameFiles, SourceFile
from generator.common.problems import Failure, Place, Problems, failure

FOLDER = "templates"


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [len(each) if isinstance(each, Sized) else abs(each) for each in (left, right)]
        if (operator == "**" and max(sizes) > 100) or sizes[0] * sizes[1] > limits.FILE_BYTES:
            raise OverflowError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        # A game's files and paths can read and write the disk, so no template may hold one.
        reaches_disk = isinstance(value, Path | GameFiles | SourceFile)
        if reaches_disk or attr in ("cache", "press"):
            return False
        return super().is_safe_attribute(obj, attr, value)


class _Compiled(jinja2.BytecodeCache):
    """Keeps each template's code while the process runs. Jinja drops it if the text changes."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.bytecode_from_string(self._code.get(bucket.key, b""))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _Compiled()


class Templates:
    """Give a template plain values and functions, never the game or the press."""

    def __init__(self, files: GameFiles, problems: Problems, shared: Mapping[str, object]) -> None:
        self._files, self._problems = files, problems
        self._own: set[str] = set()
        self._environment = _Sandbox(
            loader=jinja2.FunctionLoader(self._load),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_COMPILED,
        )
        self._environment.globals.update(shared)

    def find(self, name: str) -> SourceFile:
        if posixpath.normpath(name).startswith(("..", "/")) or "\\" in name or ":" in name:
            raise jinja2.TemplateNotFound(name)
        if own := self._files.find(f"{FOLDER}/{name}"):
            self._own.add(own.name)
            cause = "This replaces one of Rulepress's templates, and can put a script into a page."
            self._problems.notice(Place(own.name), cause, "Read it if you did not write it.")
            return own
        if shipped := self._files.reader.find(product_templates() / name):
            return shipped
        raise jinja2.TemplateNotFound(name)

    def text(self, name: str) -> str:
        """A file that is used as it is, such as a stylesheet or a script."""
        return self._load(name)[0]

    def is_own(self, source: SourceFile) -> bool:
        return source.name in self._own

    def render(self, name: str, /, **values: object) -> Markup:
        try:
            with self._time_limit():
                return Markup(self._environment.get_template(name).render(**values))
        except Failure:
            raise
        except Exception as error:
            if place := self._blame(error):
                cause = f"This template fails: {str(error).rstrip('.') or type(error).__name__}."
                raise failure(
                    place, cause, "Correct it, or delete it to use Rulepress's."
                ) from None
            raise

    @contextmanager
    def _time_limit(self) -> Iterator[None]:
        """Stops a game's own template that loops without end, in any thread."""
        if not self._files.names(FOLDER):
            yield
            return
        deadline, outer = time.monotonic() + limits.TEMPLATE_SECONDS, sys.gettrace()

        def watch(frame: FrameType, *_: object) -> Any:
            if frame.f_code.co_filename not in self._own:
                return None
            if time.monotonic() > deadline:
                raise TimeoutError(f"it runs for more than {limits.TEMPLATE_SECONDS} seconds")
            return watch

        sys.settrace(watch)
        try:
            yield
        finally:
            sys.settrace(outer)

    def _load(self, name: str) -> tuple[str, str, None]:
        source = self.find(name)
        try:
            return source.data.decode("utf-8-sig"), source.name, None
        except UnicodeError:
            raise failure(Place(source.name), "This is not UTF-8.", "Save it as UTF-8.") from None

    def _blame(self, error: Exception) -> Place | None:
        """The line of a game's own template that led to `error`."""
        if isinstance(error, jinja2.TemplateSyntaxError) and error.filename in self._own:
            return Place(str(error.filename), error.lineno)
        frames = reversed(traceback.extract_tb(error.__traceback__))
        places = (Place(f.filename, f.lineno) for f in frames if f.filename in self._own)
        return next(places, Place(min(self._own)) if self._own else None)
