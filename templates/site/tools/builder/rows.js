// The rows of a list. A removed row leaves a line that can bring it back.

// Each is {record, table, field, item, at, height}, in the order of the lines, before the item `at`.
// It `hasEmptied` its list if it was the only row, until the list gets another.
let removedRows = [];

// Null outside a list, and undefined in a row that has nothing written in it.
function rowOf(element, character) {
  const cell = cellOf(element);
  const line = cell.of && element.closest("[data-item]");
  const counted = line && countedItems(store.current, fields.get(cell.of));
  return line ? character.rows(cell.of)[counted.indexOf(Number(line.dataset.item))] : null;
}

// Keeps an element where it is in the window, whatever `change` adds or removes above it.
function holdStill(element, change) {
  const { top } = element.getBoundingClientRect();
  change();
  const moved = element.getBoundingClientRect().top - top;
  if (Math.abs(moved) >= 1) scrollBy({ top: moved, behavior: "instant" });
}

function showChangedList(table) {
  holdStill(table, () => {
    showAll();
    keep();
  });
}

// The blank row that an emptied list is given stays out of sight, so a new row takes its place.
function dropUnseenRow(field) {
  const emptier = removedRows.find((each) => each.field === field && each.hasEmptied);
  if (!emptier) return;
  emptier.hasEmptied = false;
  if (isBlank(store.current[field.id].at(-1))) store.current[field.id].pop();
}

function addRow(table) {
  const field = fields.get(table.dataset.list);
  dropUnseenRow(field);
  store.current[field.id].push(newItem(field));
  showChangedList(table);
  find(".own tr:last-child [data-entry]", table).focus();
}

function removeRow(row) {
  const table = row.closest("[data-list]");
  const field = fields.get(table.dataset.list);
  const [at, line] = [Number(row.dataset.item), row.sectionRowIndex];
  const [item] = store.current[field.id].splice(at, 1);
  const later = removedRows.filter((each) => each.field === field && each.at > at);
  for (const each of later) each.at--;
  if (!isBlank(item)) {
    const { height } = row.getBoundingClientRect();
    const place = later.length ? removedRows.indexOf(later[0]) : removedRows.length;
    const hasEmptied = findAll("[data-item]", table).length === 1;
    const removed = { record: store.current, table, field, item, at, height, hasEmptied };
    removedRows.splice(place, 0, removed);
  }
  showChangedList(table);
  const { rows } = find(".own", table);
  find("button", rows[Math.min(line, rows.length - 1)]).focus({ preventScroll: true });
}

function restoreRow(removed) {
  const { table, field, item } = removed;
  const items = store.current[field.id];
  const later = removedRows.slice(removedRows.indexOf(removed) + 1);
  for (const each of later) if (each.field === field) each.at++;
  dropUnseenRow(field);
  removedRows = removedRows.filter((each) => each !== removed);
  const at = Math.min(removed.at, items.length);
  items.splice(at, 0, item);
  showChangedList(table);
  find(`[data-item="${at}"] [data-remove]`, table).focus({ preventScroll: true });
}

// A row is known by the first thing that is written in it.
function rowName({ field, item }) {
  if (!isRecord(item)) return item;
  const column = field.columns.find(({ id }) => !isBlank(item[id]));
  if (!column) return field.name;
  return column.options.find(([key]) => key === item[column.id])?.[1] ?? asText(item[column.id]);
}

// Each line is as high as its row was, so that nothing moves under the player's finger.
function showRemovedRows() {
  removedRows = removedRows.filter(({ record }) => record === store.current);
  for (const removed of removedRows) {
    const { table } = removed;
    const said = { row: rowName(removed) };
    const button = answerButton("builder_undo", () => restoreRow(removed));
    button.setAttribute("aria-label", label("builder_undo_row", said));
    const colspan = findAll(":scope > :not(.caption)", find("[data-item]", table)).length;
    const text = make("span", {}, label("builder_removed_row", said));
    const cell = make("td", { colspan }, make("div", {}, button, text));
    const line = make("tr", { class: "removed" }, cell);
    line.style.height = `${removed.height}px`;
    const next = findAll("[data-item]", table).find((row) => row.dataset.item >= removed.at);
    find(".own", table).insertBefore(line, next ?? null);
  }
  for (const { table, field } of removedRows.filter(({ hasEmptied }) => hasEmptied)) {
    if (isBlank(store.current[field.id].at(-1))) find("[data-item]", table).remove();
  }
}
