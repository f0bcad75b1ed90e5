"""A game's kinds filled with their entries: read, translated, computed and checked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from generator.common.files import GameFiles
from generator.common.problems import Problems
from generator.game.kinds import Entries, rules_with_entries, with_entries
from generator.game.model.game import Edition, Game, Member
from generator.game.text.gm_marks import first_mark, idle_mark, names_secret
from generator.game.text.words import Words
from generator.reading.games.entry_files import entry_drafts
from generator.reading.games.entry_layers import EntryLayers
from generator.reading.rosters.cells.spelling import quoted
from generator.reading.rosters.cells.vocabulary import Vocabulary
from generator.reading.rosters.drafts import Draft, with_own_dice
from generator.reading.rosters.members import is_sound, member_of, without_taken_values
from rules.characters import Character
from rules.errors import InvalidRules

# A language's folder keeps these names for other things.
_TAKEN_NAMES = ("chapters", "labels", "roster")


def load_entries(game: Game, inherited: Mapping[str, Edition], problems: Problems) -> Game:
    """`inherited` are the editions of its parents that the game does not print.

    Faults are recorded in `problems`, and what cannot be read is left blank. Raises InvalidRules
    if the rules name an entry that there is not.
    """
    if _chooses_entries(game):
        # An entry may choose another by its name, so all are named before any choice is read.
        found = Problems()
        try:
            game = _read(game, inherited, found)
        except InvalidRules:
            problems.add(found.errors)
            raise
    whole = _read(game, inherited, problems)
    for kind in game.spec.kinds:
        _check(whole.of_kind(kind), problems)
    return whole


def _chooses_entries(game: Game) -> bool:
    fields = (field for kind in game.spec.kinds.values() for field in kind.fields.values())
    return any(each.of in game.spec.kinds for f in fields for each in (f, *f.rows.values()))


def _read(game: Game, inherited: Mapping[str, Edition], problems: Problems) -> Game:
    reading = replace(game, editions={**inherited, **game.editions})
    drafts = {language: dict[str, dict[str, Draft]]() for language in game.editions}
    for kind, spec in game.spec.kinds.items():
        of_kind = reading.of_kind(kind)
        layers = _layers(of_kind, problems)
        for language, edition in game.editions.items():
            drafts[language][kind] = own = layers.in_language(language)
            layers.report_untranslated(language)
            for key, draft in own.items():
                draft = without_taken_values(draft, of_kind, problems)
                draft = with_own_dice(draft, of_kind.rules.program, edition.interface["die"])
                own[key] = replace(draft, gm=True) if spec.gm else draft
    return _joined(game, drafts)


def _layers(game: Game, problems: Problems) -> EntryLayers:
    kind, vocabulary = game.rules.program.kind, Vocabulary(game)
    layers, place = EntryLayers(game.rules.program, problems), game.places.at("kinds", kind)
    if kind.lower() in _TAKEN_NAMES:
        problems.error(place, f'A language\'s folder has other use for "{kind}".', "Rename it.")
        return layers
    is_written, orphans = False, dict[str, Draft]()
    for folder in reversed(game.files.folders):
        files, found, layer = GameFiles([folder], game.files.reader), Problems(), {}
        for language in game.spec.written_in or game.editions:
            with found.collecting():
                layer[language] = entry_drafts(files, language, vocabulary, found)
        # A house rule is not blamed for an inherited column of a field that it has deleted.
        problems.add(each for each in found if folder == game.folder or not each.unknown)
        is_written |= any(layer.values()) or bool(found.errors)
        layers.add(layer)
        written = {draft.name: draft for drafts in layer.values() for draft in drafts}
        orphans = {name: draft for name, draft in orphans.items() if name not in written}
        # In an inherited file, a name that is not found is a row that a house rule has deleted.
        if folder != game.folder and all(each.unknown for each in found.errors):
            orphans |= {name: draft for name, draft in written.items() if draft.is_faulty}
    for draft in orphans.values():
        cause = f"{quoted(draft.name)} is left out, as a house rule has deleted what it chooses."
        problems.notice(draft.place, cause, "To keep it, give it another choice in the house rule.")
        layers.remove(draft.name)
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
    return replace(game, rules=rules, editions=with_entries(game.editions, rules, entries))


def _check(game: Game, problems: Problems) -> None:
    kind = game.rules.program.kind
    for id_, field in game.spec.kinds[kind].fields.items():
        is_worded = field.type in ("text", "long_text", "list", "boolean")
        if is_worded and field.gm is None and names_secret(id_):
            cause = f'"{id_}" sounds like a secret, but the players would get it.'
            fix = "Write {type: long_text, gm: true} to hide it, or give it `gm: false`."
            problems.error(game.places.at("kinds", kind, "fields", id_), cause, fix)
    first: Sequence[Member] = ()
    for edition in game.editions.values():
        members, found = edition.entries[kind], Problems()
        words = Words(game, edition, found, game.layout.formats)
        first = first or members
        for member, original in zip(members, first, strict=True):
            for id_, text in _short_texts(member.character):
                # A name is a heading, where more spellings count as marks.
                if mark := first_mark(f"# {text}" if id_ == "name" else text):
                    problems.add(
                        [idle_mark(member.places[id_], mark.removeprefix("# "), is_in_name=True)]
                    )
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
