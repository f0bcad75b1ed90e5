// The controls that a player writes in, and the places in the current record that they stand for.

const cellOf = (element) => plan.cells[element.dataset.entry ?? element.dataset.shows];
const PLAIN_TEXT = { kind: "text", options: [], default: null };

function fieldOf(cell) {
  if (cell.isPencil) return { ...PLAIN_TEXT, type: "long_text" };
  if (!cell.of) return fields.get(cell.id);
  return fields.get(cell.of).columns.find(({ id }) => id === cell.id) ?? PLAIN_TEXT;
}

// The object or array that holds a control's value, and its key there.
function placeOf(control) {
  const cell = cellOf(control);
  if (!cell.of) return [store.current, cell.id];
  const items = store.current[cell.of];
  const at = Number(control.closest("[data-item]").dataset.item);
  return cell.id ? [items[at], cell.id] : [items, at];
}

// A choice from a kind is typed, with the entries offered as one types.
for (const [number, cell] of plan.cells.entries()) {
  if (!cell.isOpen || cell.formula) continue;
  const options = cell.options.map(([, name]) => make("option", { value: name }));
  document.body.append(make("datalist", { id: `choices-${number}` }, ...options));
}

function showChoices(select, field, value) {
  const blank = field.isOverride ? label("builder_by_formula") : "";
  const choices = [
    ...((field.default ?? null) === null ? [[null, blank]] : []),
    ...field.options,
    ...(isReadable(field, value) ? [] : [[value, asText(value)]]),
  ];
  const options = choices.map(([key, text]) => make("option", { value: key ?? "" }, text));
  if (select.length !== options.length || !isReadable(field, value))
    select.replaceChildren(...options);
  select.value = value ?? field.default ?? "";
  return select.selectedOptions[0].text;
}

// `isBeingTyped` leaves the text alone, so that the caret stays where it is.
// `row` is the computed row that the control stands in, if there is one.
function showEntry(control, isBeingTyped, row) {
  const cell = cellOf(control);
  const field = fieldOf(cell);
  const [holder, key] = placeOf(control);
  const isTaken = Boolean(row?.isTaken(cell.id));
  const value = isTaken ? row.value(cell.id) : (holder[key] ?? null);
  const lock = control.matches("select, [type=checkbox]") ? "disabled" : "readOnly";
  if (cell.isTaken) control[lock] = isTaken;
  // A copy of the entry's value would be saved, and go stale. A name that is half typed keeps it.
  if (isTaken && !document.activeElement.list) delete holder[key];
  control.setAttribute("aria-invalid", !isTaken && !isReadable(field, value));
  if (control.type === "checkbox") {
    const shown = value ?? field.default;
    control.checked = cell.tick ? shown >= cell.tick : shown === true;
  } else if (control.matches("select")) {
    control.parentElement.dataset.text = showChoices(control, field, value);
  } else {
    if (!isBeingTyped) control.value = typedForm(cell, value);
    if (!isBlank(field.default)) control.placeholder = typedForm(cell, field.default);
    control.parentElement.dataset.text = control.value || typedForm(cell, field.default);
  }
}

// What a player may edit must read back as the same number.
function typedForm(cell, value) {
  if (cell.isOpen) return write(cell, value);
  if (cell.kind === "decimal") {
    const amount = typeof value === "string" ? numbers.parseDecimal(value) : value;
    return amount === null ? (value ?? "") : numbers.typeDecimal(amount);
  }
  return numbers.write(
    value,
    "number",
    cell.format.filter((word) => word === "signed"),
  );
}

function readEntry(control) {
  const cell = cellOf(control);
  const [holder, key] = placeOf(control);
  if (cell.tick) holder[key] = holder[key] === cell.tick ? cell.tick - 1 : cell.tick;
  else if (control.type === "checkbox") holder[key] = control.checked;
  else if (control.matches(".number") && control.value === "+") holder[key] = null;
  else holder[key] = readValue(fieldOf(cell), control.value);
}

// A blank steps from what it stands for: its default, its formula, or its track's maximum.
function stepEntry(control, by) {
  const [holder, key] = placeOf(control);
  const start = numbers.parse(control.value) ?? numbers.parse(control.placeholder);
  const full = start === null ? fullValue(control, by) : null;
  // A blank track is full, so it can only go down.
  holder[key] = full === null ? (start ?? 0) + by : full + Math.min(by, 0);
}

// A maximum that only a limit sets may be of hit points or of wounds, so the first step tells which.
function fullValue(control, by) {
  const track = control.closest(".track:not(.ticked)");
  if (!track) return null;
  if (track.matches(".limited")) return limitOf(track);
  return by < 0 ? maximumOf(control, game.character(entriesOf(store.current))) : null;
}

function limitOf(track) {
  const limit = find(".slash + *", track);
  return numbers.parse((limit.dataset.text ?? limit.textContent).replace(BY_HAND, ""));
}
