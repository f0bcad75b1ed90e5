// Shows the current character: the rows of its lists, what is written, and what follows from it.

const BY_HAND = "*";
const sheet = find("#builder-sheet");

const newItem = (field) => (field.type === "list" ? "" : newRecord());

// A list always has a row to write in. A row that is only kept from a file is not shown here.
function layOutLists() {
  for (const table of findAll("[data-list]", sheet)) {
    const field = fields.get(table.dataset.list);
    const items = (store.current[field.id] ??= []);
    const isShown = (item) => field.type === "list" || isRecord(item);
    if (!items.some(isShown)) items.push(newItem(field));
    const shown = [...items.keys()].filter((at) => isShown(items[at]));
    find(".own", table).replaceChildren(
      ...shown.map((at, index) => listRow(table, field, at, index + 1)),
    );
  }
}

function listRow(table, field, at, number) {
  const row = find("template", table).content.firstElementChild.cloneNode(true);
  row.dataset.item = at;
  for (const control of findAll("[data-entry]", row)) {
    control.setAttribute("aria-label", cellOf(control).label.replace("#", number));
  }
  const name = label("builder_remove_row", { row: `${field.name} ${number}` });
  find("[data-remove]", row)?.setAttribute("aria-label", name);
  return row;
}

// The counterpart of SheetCell.value in generator/game/character/blocks.py.
function compute(cell, character, row) {
  const inputs = cell.inputs.map(([name, formula]) => [name, character.compute(formula)]);
  if (inputs.some(([, value]) => value === null)) return null;
  return character.compute(cell.formula, row, Object.fromEntries([...inputs, ...cell.names]));
}

function showComputed(element, character) {
  const cell = cellOf(element);
  const row = rowOf(element, character);
  const value = row === undefined ? null : compute(cell, character, row);
  const isByHand = !cell.of && fields.get(cell.id)?.isOverride && !isBlank(store.current[cell.id]);
  element.textContent = write(cell, value) + (isByHand ? BY_HAND : "");
  if (cell.kind === "chance") shade(element, value);
}

function showOverrides(character) {
  for (const control of findAll("#builder-overrides :is(input, textarea)")) {
    control.placeholder = typedForm(cellOf(control), character.value(cellOf(control).id));
  }
  const hasAny = Object.keys(character.overrides()).length > 0;
  find("#builder-by-hand").hidden = !hasAny;
  if (hasAny) find("#builder-overrides").open = true;
}

function fadeSpareTicks() {
  for (const track of findAll(".track.ticked.limited", sheet)) {
    const limit = limitOf(track) ?? Infinity;
    findAll(".ticks input", track).forEach((tick, index) =>
      tick.classList.toggle("spare", index >= limit),
    );
  }
}

function showValues(character, typedIn) {
  for (const element of findAll("[data-shows]", sheet)) showComputed(element, character);
  showOverrides(character);
  for (const control of findAll("[data-entry]", sheet)) {
    const row = cellOf(control).isTaken ? rowOf(control, character) : null;
    showEntry(control, control === typedIn, row);
  }
  fadeSpareTicks();
  for (const row of findAll("[data-item]", sheet)) {
    const item = store.current[row.closest("[data-list]").dataset.list][row.dataset.item];
    row.classList.toggle("blank", isBlank(item));
  }
}

// Calls `removed` after the player removes one of them.
function showUnused(removed) {
  const lines = unused(store.current).map(({ name, holder, key }) => {
    const said = label("builder_remove_row", { row: name });
    const button = make("button", { type: "button", "aria-label": said }, label("builder_remove"));
    button.addEventListener("click", () => {
      if (Array.isArray(holder)) holder.splice(key, 1);
      else delete holder[key];
      removed();
    });
    return make(
      "li",
      {},
      make("span", {}, make("b", {}, `${name}: `), asText(holder[key])),
      button,
    );
  });
  find("#builder-kept").hidden = !lines.length;
  find("#builder-kept ul").replaceChildren(...lines);
}
