"""One kind's entries, put together from each language's files and from each house rule's."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from generator.common.problems import Problems, failure
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.drafts import Draft, is_wording, translated, with_likenesses
from rules.errors import nearest, suggest
from rules.kinds import Entry, loosely
from rules.program import Program
from rules.schema import ColumnSpec

# Past this many, looking for the name that was meant takes longer than it is worth.
_MOST_COMPARED = 2_000


@dataclass
class _Versions:
    """`shared` has the numbers, and words in some language. `own` has each language's words."""

    shared: Draft
    own: dict[str, Draft] = field(default_factory=dict)


class EntryLayers:
    """An entry's key is the name that it was first given."""

    def __init__(self, program: Program, problems: Problems) -> None:
        self._program, self._problems = program, problems
        self._entries: dict[str, _Versions] = {}
        # By language, each name with its entry's key. Under "" are the keys themselves.
        self._names: dict[str, dict[str, str]] = {"": {}}

    def add(self, layer: Mapping[str, Sequence[Draft]]) -> None:
        """The files of one game, by language, over those of its parents."""
        written: dict[str, dict[str, Draft]] = {}
        is_house_rule = bool(self._entries)
        for language, drafts in layer.items():
            is_translation = any(draft.translates for draft in drafts)
            for draft in drafts:
                with self._problems.collecting():
                    if is_translation:
                        self._require_original(draft, language)
                    key = self._key(draft, language, is_house_rule)
                    if other := written.setdefault(key, {}).get(language):
                        cause = f"{quoted(other.name)} is also in {other.place}."
                        raise failure(draft.place, cause, "Remove or rename one of the two.")
                    written[key][language] = draft
        for key, versions in written.items():
            if any(each.is_removed for each in versions.values()):
                self._entries.pop(key, None)
            else:
                self._change(key, versions)
        self._forget_removed()

    def remove(self, name: str) -> None:
        for names in self._names.values():
            self._entries.pop(names.get(loosely(name), ""), None)
        self._forget_removed()

    def _forget_removed(self) -> None:
        for names in self._names.values():
            for name in [name for name, key in names.items() if key not in self._entries]:
                del names[name]

    def in_language(self, language: str) -> dict[str, Draft]:
        """Whole entries, by their keys."""
        drafts = [
            translated(each.own[language], each.shared, self._program)
            if language in each.own
            else each.shared
            for each in self._entries.values()
        ]
        numbers = {key: number for number, key in enumerate(self._entries)}
        names = {name: numbers[key] for own in self._names.values() for name, key in own.items()}
        whole = with_likenesses(drafts, self._problems, "error", names)
        return dict(zip(self._entries, whole, strict=True))

    def report_untranslated(self, language: str) -> None:
        lacking = [
            (versions.shared, id_)
            for versions in self._entries.values()
            for id_ in self._untranslated(versions, language)
        ]
        if lacking:
            draft, id_ = lacking[0]
            cause = f"The {id_} of {quoted(draft.name)} has no translation into {language}"
            cause += f". In all, {len(lacking):,} texts have none." if lacking[1:] else "."
            file = f"{language}/{self._program.kind}"
            fix = f"Write it in {file}, with this name under `translates`."
            self._problems.warning(draft.places[id_], cause, fix)

    def _untranslated(self, versions: _Versions, language: str) -> Iterator[str]:
        own = versions.own[language].entries if language in versions.own else {}
        for id_, value in self._wording(versions.shared, with_choices=False).entries.items():
            if id_ not in own and value and (isinstance(value, str) or any(value)):  # type: ignore[arg-type]
                yield id_

    def _key(self, draft: Draft, language: str, is_house_rule: bool) -> str:
        keys, names = self._names[""], self._names.setdefault(language, {})
        wanted = draft.translates.name if draft.translates else draft.name
        places = [keys, *self._names.values()] if draft.translates else [names, keys]
        key = next((each[loosely(wanted)] for each in places if loosely(wanted) in each), None)
        if key is None and (draft.translates or draft.is_removed):
            cause = (
                f"There is no {quoted(wanted)} to {'translate' if draft.translates else 'remove'}."
            )
            known = list(keys.values())[:_MOST_COMPARED]
            place = draft.translates.place if draft.translates else draft.place
            raise failure(place, cause, suggest(wanted, known, "Check its name."))
        if key is None:
            key = keys[loosely(wanted)] = wanted
            if is_house_rule:
                self._report_slip(draft)
        if names.setdefault(loosely(draft.name), key) != key:
            cause = f"{quoted(draft.name)} is already the name of another."
            raise failure(draft.places["name"], cause, "Rename one of the two.")
        return key

    def _require_original(self, draft: Draft, language: str) -> None:
        """Words that have lost their original would be a new entry, and never a secret one."""
        known = (self._names[""], self._names.get(language, {}))
        is_new = not draft.translates and all(loosely(draft.name) not in each for each in known)
        has_own = draft.like or draft.gm is not None or draft.is_faulty
        if is_new and not has_own and self._wording(draft).entries == draft.entries:
            cause = f"{quoted(draft.name)} has only words, and names no entry that it translates."
            fix = "Name its original under `translates`, or give it `gm: false` if it is new."
            raise failure(draft.place, cause, fix)

    def _report_slip(self, draft: Draft) -> None:
        """A house rule that misspells a name adds an entry, where it meant to change one."""
        if not draft.like and len(self._entries) <= _MOST_COMPARED:
            known = {loosely(key): key for key in self._entries}
            if meant := nearest(loosely(draft.name), known):
                cause = f"{quoted(draft.name)} is a new entry."
                fix = f'Did you mean "{known[meant]}"?'
                if self._entries[known[meant]].shared.gm and draft.gm is None:
                    fix += " That one is a secret; if this is another, give it `gm: false`."
                    raise failure(draft.place, cause, fix)
                self._problems.notice(draft.place, cause, fix)

    def _change(self, key: str, versions: Mapping[str, Draft]) -> None:
        (language, whole), *others = versions.items()
        sound = {language: whole}
        for language, draft in others:
            with self._problems.collecting():
                # The first call places a disagreement in the translation, and the second keeps the
                # original's words.
                translated(draft, whole, self._program)
                whole, sound[language] = translated(whole, draft, self._program), draft
        entry = self._entries.setdefault(key, _Versions(whole))
        entry.shared = whole.over(entry.shared)
        # New rows leave nothing for the old rows' words to belong to.
        rows = {id_ for id_, each in self._program.fields.items() if each.rows} & {*whole.entries}
        # Nor does the translation of a text still hold once the original is rewritten.
        original = sound.get(next(iter(entry.own), ""))
        stale = {*rows, *(original.entries if original else ())} - {"name"}
        for language, own in entry.own.items():
            kept = {id_: value for id_, value in own.entries.items() if id_ not in stale}
            entry.own[language] = replace(own, entries=kept)
        for language, draft in sound.items():
            words = self._wording(draft)
            entry.own[language] = words.over(entry.own.get(language, words))

    def _wording(self, draft: Draft, with_choices: bool = True) -> Draft:
        """Without its numbers and marks."""

        def is_kept(column: ColumnSpec) -> bool:
            return is_wording(column, self._program) and (with_choices or not column.of)

        words: dict[str, Entry] = {}
        for id_, value in draft.entries.items():
            declared = self._program.fields.get(id_)
            if declared and declared.rows and isinstance(value, list):
                kept = [name for name, column in declared.rows.items() if is_kept(column)]
                words[id_] = [{name: row[name] for name in kept if name in row} for row in value]
            elif declared and is_kept(declared) and (with_choices or _has_words(value)):
                words[id_] = value
        places = {id_: draft.places[id_] for id_ in words}
        return Draft(words, draft.place, places, picture=draft.picture)


def _has_words(value: Entry) -> bool:
    """A text such as "1/2" or "3–5" needs no translation."""
    return any(map(str.isalpha, str(value)))
