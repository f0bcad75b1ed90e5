// A character: the counterpart of rules/characters.py.

// `data.character` and each of `data.lists` have defaults, derived values and limits, and the
// columns that are taken from a chosen entry.
function makeCharacter(data, world, entries, computeExtra) {
  var lists = byName(data.lists);
  var knownRows = new Table();

  // A formula stops at the first blank that it needs, so that is the last one that it read.
  var lastBlank = null;

  function compute(formula, row) {
    return valueOf(formula, { world: world, names: new Table(), subject: subject, row: row });
  }

  // Derived values are computed on demand, since they may read each other and other rows.
  function record(part, written, isRow) {
    var defaults = new Table(part.defaults);
    var formulas = byName(part.derived);
    var taken = byName(part.taken);
    var known = new Table();
    // For each derived value that is blank, the cause.
    var behind = new Table();

    function find(name) {
      if (self.isTaken(name)) return taken.get(name).values.get(self.read(taken.get(name).source));
      if (defaults.has(name)) return read(written, name, defaults.get(name));
      if (!formulas.has(name)) return null;
      if (!isRow && isWritten(own(written, name))) return read(written, name);
      return known.remember(name, function () {
        return compute(formulas.get(name), isRow ? self : null);
      });
    }

    var self = {
      isTaken: function (name) {
        var column = taken.get(name);
        return Boolean(column) && column.values.has(self.value(column.source));
      },
      read: function (name) {
        var value = find(name);
        var cell = isRow ? { field: part.name, column: name } : { field: name, column: "" };
        if (value !== null && value !== undefined) lastBlank = null;
        else if (defaults.has(name) || taken.has(name)) lastBlank = cell;
        else lastBlank = behind.remember(name, function () { return lastBlank; });
        return value;
      },
      value: function (name) {
        return world.answer(function () { return self.read(name); });
      }
    };
    return self;
  }

  function rows(name) {
    return knownRows.remember(name, function () {
      var written = own(entries, name);
      if (!lists.has(name) || !Array.isArray(written)) return [];
      return written.map(function (row) {
        return record(lists.get(name), typeof row === "object" ? row : null, true);
      });
    });
  }

  function items(name) {
    var written = own(entries, name);
    return (Array.isArray(written) ? written : []).filter(function (item) {
      return typeof item === "string";
    });
  }

  function derived(onlyWritten) {
    var values = {};
    data.character.derived.forEach(function (formula) {
      if (onlyWritten && !isWritten(own(entries, formula.name))) return;
      values[formula.name] = whole.value(formula.name);
    });
    return values;
  }

  // Each limit with what its breach would be. A row's is given once for each row.
  function limits() {
    var found = [];
    function add(part, index) {
      part.limits.forEach(function (limit) {
        found.push({ formula: limit, about: { limit: limit.name, field: part.name, row: index } });
      });
    }
    add(data.character, null);
    data.lists.forEach(function (list) {
      rows(list.name).forEach(function (row, index) { add(list, index); });
    });
    return found;
  }

  // `holds` is null if the limit needs `blank`, or cannot be computed.
  function judge(limit) {
    var about = limit.about;
    lastBlank = null;
    var holds = world.answer(function () {
      return compute(limit.formula, about.row === null ? null : rows(about.field)[about.row]);
    });
    return { holds: holds, blank: lastBlank };
  }

  function blankBehind(evaluate) {
    lastBlank = null;
    return evaluate() === null ? lastBlank : null;
  }

  function breaches() {
    return limits()
      .filter(function (limit) { var holds = judge(limit).holds; return holds !== null && !holds; })
      .map(function (limit) { return limit.about; });
  }

  var whole = record(data.character, entries, false);
  var subject = { value: whole.read, rows: rows, items: items };
  return {
    value: whole.value,
    derived: function () { return derived(false); },
    overrides: function () { return derived(true); },
    rows: function (name) { return rows(name).slice(); },
    breaches: breaches,
    limits: limits,
    judge: judge,
    blankBehind: blankBehind,
    compute: function (name, row, names) { return computeExtra(name, subject, row, names); }
  };
}
