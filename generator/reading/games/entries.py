"""A game's kinds filled with their entries: read, translated, computed and checked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.common.files import GameFiles
from generator.common.problems import Problems
from generator.game.kinds import Entries, rules_with_entries, with_entries
from generator.game.model.game import Edition, Game, Member
from generator.game.text.gm_marks import first_mark, idle_mark
from generator.game.text.words import Words
from generator.reading.games.entry_files import entry_drafts
from generator.reading.games.entry_layers import EntryLayers
from generator.reading.rosters.cells.records import RosterCell
from generator.reading.rosters.cells.values import Values
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.drafts import Draft, with_own_dice
from generator.reading.rosters.members import is_sound, member_of, without_taken_values
from rules.characters import Character
from rules.kinds import Entry
from rules.schema import ColumnSpec

# A language's folder keeps these names for other things.
_TAKEN_NAMES = ("chapters", "labels", "roster")


def load_entries(game: Game, inherited: Mapping[str, Edition], problems: Problems) -> Game:
    """`inherited` are the editions of its parents that the game does not print.

    A faulty entry is recorded in `problems`, and left out. Raises InvalidRules if the rules name
    an entry that there is not.
    """
    reading = replace(game, editions={**inherited, **game.editions})
    drafts = {language: dict[str, dict[str, Draft]]() for language in game.editions}
    for kind in game.spec.kinds:
        layers = _layers(reading.of_kind(kind), problems)
        for language in game.editions:
            drafts[language][kind] = layers.in_language(language)
            layers.report_untranslated(language)
    # An entry may choose another by its name, so all are named before any choice is understood.
    named = _joined(game, drafts)
    for language, kinds in drafts.items():
        for kind, own in kinds.items():
            of_kind, letter = named.of_kind(kind), game.editions[language].interface["die"]
            values = Values(Vocabulary(of_kind), problems)
            for key, draft in own.items():
                keyed = without_taken_values(_with_keys(draft, values), of_kind, problems)
                own[key] = with_own_dice(keyed, of_kind.rules.program, letter)
    whole = _joined(game, drafts)
    for kind in game.spec.kinds:
        _check(whole.of_kind(kind), problems)
    return whole


def _layers(game: Game, problems: Problems) -> EntryLayers:
    kind, vocabulary = game.rules.program.kind, Vocabulary(game)
    layers, place = EntryLayers(game.rules.program, problems), game.places.at("kinds", kind)
    if kind.lower() in _TAKEN_NAMES:
        problems.error(place, f'A language\'s folder has other use for "{kind}".', "Rename it.")
        return layers
    is_written = False
    for folder in reversed(game.files.folders):
        files, found, layer = GameFiles([folder], game.files.reader), Problems(), {}
        for language in game.spec.written_in or game.editions:
            with found.collecting():
                layer[language] = entry_drafts(files, language, vocabulary, found)
        # A house rule is not blamed for an inherited column of a field that it has deleted.
        problems.add(each for each in found if folder == game.folder or not each.unknown)
        is_written |= any(layer.values()) or bool(found.errors)
        layers.add(layer)
    if not is_written:
        path = f"{game.spec.languages[0]}/{kind}"
        fix = f"Write them in {path}.csv, .xlsx or .yaml, or as notes in the folder {path}."
        problems.warning(place, f"There are no {kind} yet.", fix)
    return layers


def _joined(game: Game, drafts: Mapping[str, Mapping[str, Mapping[str, Draft]]]) -> Game:
    entries: Entries = {
        language: {
            kind: [member_of(draft, game.rules, key) for key, draft in own.items()]
            for kind, own in kinds.items()
        }
        for language, kinds in drafts.items()
    }
    rules = rules_with_entries(game.spec, entries).with_constants(game.rules.constants)
    return with_entries(game, rules, entries)


def _with_keys(draft: Draft, values: Values) -> Draft:
    """With the key of each entry that it chooses, in place of the name."""
    program = values.vocabulary.program

    def keyed(id_: str, value: Entry, column: ColumnSpec | None) -> Entry:
        if column and program.chosen_kind(column) and isinstance(value, str):
            with values.problems.collecting():
                return values.field(RosterCell(value, draft.places[id_]), column)
        return value

    entries = {}
    for id_, value in draft.entries.items():
        field = program.fields.get(id_)
        entries[id_] = keyed(id_, value, field)
        if field and field.rows and isinstance(value, list):
            rows = [{c: keyed(id_, row[c], field.rows[c]) for c in row} for row in value]
            entries[id_] = rows  # type: ignore[assignment]
    return replace(draft, entries=entries)


def _check(game: Game, problems: Problems) -> None:
    kind = game.rules.program.kind
    first: Sequence[Member] = ()
    for edition in game.editions.values():
        members, found = edition.entries[kind], Problems()
        words = Words(game, edition, found, game.layout.formats)
        first = first or members
        for member, original in zip(members, first, strict=True):
            for id_, text in _short_texts(member.character):
                if mark := first_mark(text):
                    problems.add([idle_mark(member.places[id_], mark, is_in_name=True)])
            if is_sound(member, words) and member is not original and not problems.errors:
                _require_same_numbers(member, original, problems)
        # A broken limit is the same in every language, and is told once.
        problems.add(found if members is first else found.errors)


def _short_texts(entry: Character) -> Iterator[tuple[str, str]]:
    """All but the long ones are printed as they are written, so a GM mark would hide nothing."""
    for id_, field in entry.rules.program.fields.items():
        texts = [entry.entries.get(id_)] if field.type != "long_text" else []
        texts += entry.items(id_)
        texts += (row[name] for row in entry.rows(id_) for name in field.rows)
        yield from ((id_, text) for text in texts if isinstance(text, str))


def _require_same_numbers(member: Member, original: Member, problems: Problems) -> None:
    own, program = member.character, member.character.rules.program
    for id_, formula in program.character.derived.items():
        if formula.type.kind != "text" and own.value(id_) != original.character.value(id_):
            cause = f'"{id_}" comes out differently here than at {original.place}.'
            fix = "Its formula reads a text that is translated: make that a choice from a lookup."
            problems.error(member.place, cause, fix)
