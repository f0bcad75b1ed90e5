// Points out the blanks that keep other values from being computed.

const MOST_WAITING_NAMED = 3;

// Any value will do, as it only lets a formula go on to its next blank.
function standIn(field) {
  if (field.options.length) return field.options[0][0];
  return field.kind === "text" ? "d6" : 1;
}

// A formula stops at its first blank. This gives a function that finds them all, as {field, column},
// by filling each in turn. A blank that the formula can do without is never among them.
function blankFinder(entries) {
  const characters = new Map();
  function filledIn(blanks) {
    const key = JSON.stringify(blanks);
    if (characters.has(key)) return characters.get(key);
    const filled = newRecord(entries);
    for (const { field, column } of blanks) {
      const value = standIn(fieldOf(column ? { of: field, id: column } : { id: field }));
      const fill = (row) => newRecord({ ...row, [column]: row[column] ?? value });
      filled[field] = column ? filled[field].map(fill) : value;
    }
    return characters.set(key, game.character(filled)).get(key);
  }
  return (evaluate) => {
    const blanks = [];
    for (;;) {
      const character = filledIn(blanks);
      const blank = character.blankBehind(() => evaluate(character));
      const isKnown = ({ field, column }) => field === blank.field && column === blank.column;
      if (!blank || blanks.some(isKnown)) return blanks;
      blanks.push(blank);
    }
  };
}

// Each control that could be filled in, with the blank that it is and the row that it stands in.
function blankControls(character) {
  return findAll("[data-entry]", sheet).flatMap((control) => {
    const { of, id, tick, isPencil } = cellOf(control);
    if (!id || tick || isPencil || control.readOnly || control.disabled) return [];
    const row = rowOf(control, character);
    if ((of ? row : character)?.value(id) !== null) return [];
    return [{ control, field: of ?? id, column: of ? id : "", row }];
  });
}

// Each value that may be waiting, as {name, evaluate, element, list, row}. A cell of a grid has no
// name, since its label is its headings.
function* waitingValues(character) {
  for (const element of findAll("[data-shows]:empty", sheet)) {
    const cell = cellOf(element);
    const row = rowOf(element, character);
    const field = fieldOf(cell);
    const isCopyOfField = field?.id && !field.isOverride;
    if (row === undefined || isCopyOfField) continue;
    const at = row && character.rows(cell.of).indexOf(row);
    function evaluate(filled) {
      const input = cell.inputs.find(([, formula]) => filled.compute(formula) === null);
      if (input) return filled.compute(input[1]);
      return compute(cell, filled, row && filled.rows(cell.of)[at]);
    }
    const name = cell.id && cell.label.replace(/^.*#: /, "");
    yield { name, evaluate, element, list: cell.of, row };
  }
  for (const budget of budgets.filter((each) => !isWaived(each, character, null))) {
    yield { name: budget.name, evaluate: (filled) => filled.compute(budget.allowed) };
  }
}

function joinedByAnd(names) {
  if (names.length < 2) return names.join("");
  return label("builder_and", { values: names.slice(0, -1).join(", "), last: names.at(-1) });
}

function namesOfBlanks(controls) {
  return joinedByAnd([...new Set(controls.map((control) => fieldOf(cellOf(control)).name))]);
}

// Of the values that wait for any of `controls`, the first on the sheet.
function namesOfWaiting(waits, controls) {
  const theirs = waits.filter((wait) => wait.controls.some((each) => controls.includes(each)));
  const all = new Set(theirs.map(({ name }) => name));
  const named = [...all].filter(Boolean).slice(0, MOST_WAITING_NAMED);
  if (!named.length) return label("builder_grid_values");
  if (named.length === all.size) return joinedByAnd(named);
  return label("builder_and_others", { values: named.join(", ") });
}

// Each value that waits, as {name, element, controls}.
function waitsOf(character, entries) {
  const [blanksBehind, candidates] = [blankFinder(entries), blankControls(character)];
  return [...waitingValues(character)].flatMap(({ name, evaluate, element, list, row }) => {
    const blanks = blanksBehind(evaluate);
    const controls = candidates
      .filter((each) => each.field !== list || each.row === row)
      .filter((each) => blanks.some((b) => b.field === each.field && b.column === each.column))
      .map(({ control }) => control);
    return controls.length ? [{ name, element, controls }] : [];
  });
}

function showWaiting(character, entries) {
  const waits = waitsOf(character, entries);
  const awaited = new Set(waits.flatMap(({ controls }) => controls));
  for (const note of findAll(".waiting-note", sheet)) note.remove();
  for (const control of findAll("[data-entry]", sheet)) {
    control.classList.toggle("awaited", awaited.has(control));
  }
  for (const { element, controls } of waits.filter((wait) => wait.element)) {
    element.title = label("builder_waits_for", { blanks: namesOfBlanks(controls) });
  }
  for (const control of awaited) {
    control.title = label("builder_needed_for", { values: namesOfWaiting(waits, [control]) });
  }
  for (const block of new Set([...awaited].map(blockOf))) {
    const controls = findAll(".awaited", block).filter((control) => blockOf(control) === block);
    const said = { blanks: namesOfBlanks(controls), values: namesOfWaiting(waits, controls) };
    block.append(make("p", { class: "hint waiting-note" }, label("builder_waiting", said)));
  }
}
