"""The faults that a game can have outside its formulas: in names, lookups, fields and rulings."""

from collections.abc import Collection, Iterable, Mapping

from rules import limits, schema
from rules.calls import BUILT_IN
from rules.dice import parse_sum
from rules.domains import require_option, require_type
from rules.errors import DataPath, RuleError, unknown_name
from rules.ids import RuleId
from rules.kinds import CHARACTER
from rules.lookups import Lookup
from rules.namespace import Namespace
from rules.values import NUMBER


def check_declarations(game: Namespace) -> None:
    spec, faults = game.spec, game.faults
    _check_names(game)
    _check_kind_names(game)
    for name, constant in spec.constants.items():
        with faults.collecting(("constants", name)):
            require_option(constant, constant.value)
    for name in spec.lookups:
        lookup = game.lookups[name]
        with faults.collecting(("lookups", name)):
            _check_lookup(lookup)
        if len(lookup.rows) * max(1, len(lookup.columns)) > limits.LOOKUP_CELLS:
            cause = f"This lookup has more than {limits.LOOKUP_CELLS:,} cells."
            faults.add(RuleError(cause, "Use fewer rows or columns.", ("lookups", name)))
            # Compiling would read every cell.
            faults.raise_if_any()
    for owner in game.kinds.values():
        for name, field in owner.fields.items():
            with faults.collecting(owner.part_path(name)):
                _check_field(owner, field, owner.part_path(name))
    known = dict.fromkeys(map(str, game.ids()))
    for kind, marks in (("rulings", spec.rulings), ("suggestions", spec.suggestions)):
        for name, mark in marks.items():
            with faults.collecting((kind, name)):
                _check_mark(mark, known)


def _check_names(game: Namespace) -> None:
    spec = game.spec
    sections: dict[DataPath, Iterable[str]] = {
        ("constants",): spec.constants,
        ("formulas",): spec.formulas,
        ("checks",): spec.checks,
    }
    for kind in game.kinds.values():
        sections[*kind.part_path(), "fields"] = kind.fields
        sections[*kind.part_path(), "derived"] = kind.kind_spec.derived
        sections[*kind.part_path(), "formulas"] = kind.kind_spec.formulas
    owners: dict[tuple[DataPath, str], DataPath] = {}
    for section, names in sections.items():
        for name in names:
            owner = owners.setdefault((section[:-1], name), section)
            cause = ""
            if owner != section:
                cause = f'"{name}" is already defined under {".".join(map(str, owner))}.'
            elif name in BUILT_IN and section[-1] in ("formulas", "checks"):
                cause = f'"{name}" is a built-in function.'
            elif name == "derived" and section[:-1]:
                cause = '"derived" is kept for the computed values in a roster.'
            if cause:
                game.faults.add(RuleError(cause, "Choose another id.", (*section, name)))


def _check_kind_names(game: Namespace) -> None:
    for name, kind in game.spec.kinds.items():
        if name == CHARACTER:
            fix = "Write `character:` on its own, outside `kinds`."
            game.faults.add(RuleError("Characters are declared apart.", fix, ("kinds", name)))
        elif name in game.spec.lookups:
            cause = f'"{name}" is already defined under lookups.'
            game.faults.add(RuleError(cause, "Choose another id.", ("kinds", name)))
        # A field would take the place of the mark, and a secret would then be printed.
        for mark in sorted(kind.fields.keys() & {"gm", "like", "picture", "remove", "translates"}):
            cause, path = f"Any entry may have `{mark}`.", ("kinds", name, "fields", mark)
            game.faults.add(RuleError(cause, "Remove this field, or choose another id.", path))
    if len(game.spec.kinds) > limits.KINDS:
        game.faults.add(
            RuleError("There are too many kinds.", f"Use at most {limits.KINDS}.", ("kinds",))
        )


def _check_lookup(lookup: Lookup) -> None:
    if not lookup.rows:
        raise RuleError("This lookup has no rows.", "Add one, or remove the lookup.")
    if len({type(key) for key in lookup.rows}) > 1:
        raise RuleError("Some keys here are numbers and some are ids.", "Use one kind.")
    for key, row in lookup.rows.items():
        if lookup.columns and not isinstance(row, Mapping | None):
            raise RuleError(
                "This row is one value, but others have columns.",
                f"Write it like {{{lookup.columns[0]}: {row}}}.",
                ("lookups", lookup.name, key),
            )


def _check_field(game: Namespace, field: schema.ColumnSpec, path: DataPath) -> None:
    is_list = field.type in ("list", "rows")
    if field.type == "choice":
        lookup = game.named_lookup(field.of)
        if field.default is not None:
            lookup.key(require_type(field.default, lookup.key_type))
    elif field.of and is_list:
        fix = f"For a list of choices, write {{rows: {{choice: {{of: {field.of}}}}}}}."
        raise RuleError(f"A {field.type} field has no `of`.", fix)
    elif field.of:
        raise RuleError(f"A {field.type} field has no `of`.", "Remove `of` or `type`.")
    elif field.default is not None:
        if is_list:
            raise RuleError("A list has no default.", "Remove `default`.")
        if field.type == "dice":
            parse_sum(str(field.default))
        require_type(field.default, NUMBER if field.type == "decimal" else game.field_type(field))
    if not isinstance(field, schema.CharacterField):
        if is_list:
            raise RuleError("A row cannot hold a list.", "Make it a field of its own.")
    elif field.gm and (game.kind == CHARACTER or field.type != "long_text"):
        fix = "Give it `type: long_text`." if game.kind != CHARACTER else "Remove `gm`."
        raise RuleError("Only a kind's long text can be for the GM alone.", fix)
    elif field.source:
        fix = "Use it in `rows`, or write a `derived` value such as KIND[FIELD].VALUE."
        raise RuleError("Only a column of rows has `from`.", fix)
    elif path[-1] == "name" and field.type != "text":
        raise RuleError("A character's name is text.", "Write `name: text`.")
    elif field.type == "rows" and field.rows:
        for name in filter(field.rows.__contains__, field.derived):
            cause = f'"{name}" is already a column of these rows.'
            game.faults.add(RuleError(cause, "Choose another id.", (*path, "derived", name)))
        game.faults.each(field.rows, (*path, "rows"), lambda each, at: _check_field(game, each, at))
    elif field.type == "rows" or field.rows or field.derived or field.limits:
        raise RuleError("This field has no rows.", "List their columns under `rows:`.")


def _check_mark(mark: schema.Mark, known: Collection[str]) -> None:
    switches = [str(RuleId("constants", mark.switch))] if mark.switch else []
    for id_ in [*mark.affects, *switches]:
        if id_ not in known:
            raise unknown_name(f'"{id_}" is not in this game.', id_, known)
