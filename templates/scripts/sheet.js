// Recalculates a fillable sheet inside a PDF viewer. Plain ES5, since viewers' engines are old.
// generator/documents/sheets/calculation.py writes `plan`, whose cells are those of the sheet.

function makeSheet(game, plan) {
  var numbers = game.numbers(plan.decimalMark);

  function fromPairs(pairs) {
    var object = Object.create(null);
    pairs.forEach(function (pair) { object[pair[0]] = pair[1]; });
    return object;
  }

  // NaN is a fault to the rules, so what depends on an unreadable number stays blank.
  function parseNumber(text) {
    var number = numbers.parse(text);
    return number === null ? NaN : number;
  }

  // `value` turns "1,000" or "007" into a number, but not every viewer has `valueAsString`.
  function textOf(field) {
    var value = field ? field.valueAsString : null;
    if (field && typeof value !== "string") value = field.value;
    return value === null || value === undefined ? "" : String(value).trim();
  }

  function readCell(cell, field) {
    var text = textOf(field);
    if (cell.kind === "boolean" || cell.kind === "tick") return !/^(Off|false|)$/.test(text);
    if (text === "") return null;
    for (var i = 0; i < cell.options.length; i++) {
      var option = cell.options[i];
      if (text === String(option[0]) || text === option[1]) return option[0];
      if (cell.isOpen && text.toLowerCase() === option[1].toLowerCase()) return option[0];
    }
    if (cell.kind === "decimal") return numbers.parseDecimal(text) || NaN;
    return cell.kind === "number" ? parseNumber(text) : text;
  }

  function readOverride(text) {
    if (text === "true" || text === "false") return text === "true";
    return isNaN(parseNumber(text)) ? numbers.parseDecimal(text) || text : parseNumber(text);
  }

  // What a filled sheet has in the place of a track's last box, if the boxes were too few.
  function excessOf(firstTick, find) {
    var text = textOf(find({ name: [firstTick.excess] }, 0));
    return text === "" ? 0 : parseNumber(text);
  }

  function isWritten(cell, value) { return value !== null && value !== cell.startsTicked; }

  // Returns the character, or null for an empty sheet, and each list's lines that are in use.
  function readSheet(find, lines, overrides) {
    var entries = Object.create(null);
    var used = Object.create(null);
    var isEmpty = true;
    plan.entries.forEach(function (cell) {
      if (cell.of) return;
      var value = readCell(cell, find(cell, 0));
      if (cell.kind === "tick") {
        var before = cell.excess ? excessOf(cell, find) : entries[cell.id];
        value = before + (value ? 1 : 0);
        if (value === 0) value = null;
      }
      entries[cell.id] = value;
      if (isWritten(cell, value)) isEmpty = false;
    });
    Object.keys(lines).forEach(function (list) {
      var cells = plan.entries.filter(function (cell) { return cell.of === list; });
      entries[list] = [];
      used[list] = [];
      for (var line = 1; line <= lines[list]; line++) {
        var row = readRow(cells, find, line);
        if (!row) continue;
        // A list of texts has one column, which has no id.
        entries[list].push("" in row ? row[""] : row);
        used[list].push(line);
        isEmpty = false;
      }
    });
    overrides.forEach(function (pair) {
      entries[pair[0]] = readOverride(textOf(find({ name: [pair[1]] }, 0)));
    });
    return { character: isEmpty ? null : game.character(entries), used: used };
  }

  function readRow(cells, find, line) {
    var row = {};
    var isUsed = false;
    cells.forEach(function (cell) {
      row[cell.id] = readCell(cell, find(cell, line));
      if (isWritten(cell, row[cell.id])) isUsed = true;
    });
    return isUsed ? row : null;
  }

  function compute(cell, character, row) {
    var names = fromPairs(cell.names);
    for (var i = 0; i < cell.inputs.length; i++) {
      var value = character.compute(cell.inputs[i][1]);
      if (value === null) return null;
      if (!(cell.inputs[i][0] in names)) names[cell.inputs[i][0]] = value;
    }
    return character.compute(cell.formula, row, names);
  }

  function write(cell, value) {
    for (var i = 0; i < cell.options.length; i++) {
      if (cell.options[i][0] === value) return cell.options[i][1];
    }
    return numbers.write(value, cell.kind, cell.format);
  }

  function show(field, cell, value, mark) {
    var text = write(cell, value) + mark;
    // Setting a field loses its shade in some viewers. They hand "+2" back as 2.
    if (!field || textOf(field).replace(/^\+/, "") === text.replace(/^\+/, "")) return;
    field.value = text;
    if (cell.kind !== "chance") return;
    var last = plan.shades.length - 1;
    var step = value === null ? 0 : Math.ceil(value.toNumber() * last - 1e-9);
    field.fillColor = plan.shades[Math.max(0, Math.min(last, step))];
  }

  // What a chosen entry gives stays a field to write in, for a thing that is not listed.
  function showTaken(field, cell, row) {
    if (!field || !row || !row.isTaken(cell.id)) return;
    var value = row.value(cell.id);
    var text = cell.kind === "decimal" ? numbers.typeDecimal(value) : write(cell, value);
    if (cell.kind === "boolean") text = value ? "Yes" : "Off";
    else if (cell.options.length && !cell.isOpen) text = value === null ? "" : String(value);
    else if (cell.kind === "number") text = numbers.write(value, "number", []);
    if (textOf(field) !== text) field.value = text;
  }

  function recalculate(doc, event, prefix, rowCounts, overrides) {
    // In a party's file, leave the other characters alone.
    var source = event && event.source && event.source.name;
    if (source && source.indexOf(prefix) !== 0) return;

    function find(cell, line) { return doc.getField(prefix + cell.name.join(line)); }

    var lines = fromPairs(rowCounts);
    var byHand = fromPairs(overrides);
    var sheet = readSheet(find, lines, overrides);
    var character = sheet.character;
    plan.entries.forEach(function (cell) {
      var rows = cell.isTaken && character ? character.rows(cell.of) : [];
      rows.forEach(function (row, index) {
        showTaken(find(cell, sheet.used[cell.of][index]), cell, row);
      });
    });
    plan.results.forEach(function (cell) {
      if (!cell.of) {
        var mark = cell.id in byHand ? plan.byHand : "";
        return show(find(cell, 0), cell, character && compute(cell, character, null), mark);
      }
      var rows = character ? character.rows(cell.of) : [];
      for (var line = 1; line <= lines[cell.of]; line++) {
        var row = rows[sheet.used[cell.of].indexOf(line)];
        show(find(cell, line), cell, row ? compute(cell, character, row) : null, "");
      }
    });
  }

  // Okular runs the calculation again on every change, those that it makes itself included.
  var isUpdating = false;

  function update(doc, event, prefix, rowCounts, overrides) {
    if (isUpdating) return;
    isUpdating = true;
    try {
      recalculate(doc, event, prefix, rowCounts, overrides);
    } finally {
      isUpdating = false;
    }
  }

  return { update: update };
}
