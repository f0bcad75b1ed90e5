// A record is one character as a roster file holds it. What the builder cannot read stays in it.

const fields = new Map(plan.fields.map((field) => [field.id, field]));
const pencilKeys = new Set(plan.cells.filter((cell) => cell.isPencil).map((cell) => cell.id));

// With no prototype, any key of a file, even "constructor", is plain data.
const newRecord = (values = {}) => Object.assign(Object.create(null), values);
const isRecord = (value) => value !== null && typeof value === "object" && !Array.isArray(value);
const isList = (field) => Boolean(field.columns);
const asText = (value) => (typeof value === "string" ? value : JSON.stringify(value));
const folded = (text) => text.toLowerCase().replaceAll("\u0451", "\u0435").replace(/[\s_]/g, "");

function isBlank(value) {
  if (value === null || value === undefined) return true;
  return typeof value === "object" ? Object.values(value).every(isBlank) : !String(value).trim();
}

function isReadable(field, value) {
  if (isBlank(value)) return true;
  if (field.kind === "decimal") return numbers.parseDecimal(asText(value)) !== null;
  if (field.options.length && !field.isOpen) return field.options.some(([key]) => key === value);
  if (field.type === "dice" && !game.isDice(value)) return false;
  return typeof value === (field.kind === "number" ? "number" : "string");
}

// The value that `written` spells, or else its text.
function readValue(field, written) {
  if (isBlank(written)) return null;
  const joint = field.type === "long_text" ? "\n" : ", ";
  const text = [written]
    .flat()
    .filter((part) => part !== null)
    .map(asText)
    .join(joint);
  const number = numbers.parse(text);
  if (field.kind !== "text" && /^\s*[\u2010-\u2015\u2212-]\s*$/.test(text)) return null;
  if (!field.options.length) return field.kind === "number" ? (number ?? text) : text;
  const key = field.kind === "boolean" && number !== null ? [false, true][number] : number;
  const option =
    field.options.find(([each]) => String(each) === text || each === key) ??
    field.options.find((pair) => pair.some((each) => folded(String(each)) === folded(text)));
  return option ? option[0] : text;
}

function readList(field, written) {
  if (field.type === "rows") {
    const rows = [written ?? []].flat().filter((row) => row !== null);
    return rows.map((row) => (isRecord(row) ? readRecord(row, field.columns) : row));
  }
  const items = typeof written === "string" ? written.split(/\s*[;\n]\s*/) : [written ?? []].flat();
  return items.map((item) => (item === null ? "" : asText(item)));
}

// Keys become ids, and values get their types.
function readRecord(written, known = plan.fields) {
  const record = newRecord();
  for (const [key, value] of Object.entries(written)) {
    const isFree = ({ id }) => !(id in written) && !(id in record);
    const isSpelled = ({ id, name }) => [id, name].some((each) => folded(each) === folded(key));
    const spelled = known.filter(isSpelled);
    const field =
      known.find(({ id }) => id === key) ?? (spelled.length === 1 && spelled.find(isFree));
    if (field) record[field.id] = isList(field) ? readList(field, value) : readValue(field, value);
    // A roster's `derived` only repeats what the formulas give.
    else if (key !== "derived" || known !== plan.fields) record[key] = value;
  }
  return record;
}

// Each value in a record, as {name, holder, key, field}. One without a field is of no use here.
function* contents(record, known = plan.fields, prefix = "") {
  for (const key of Object.keys(record)) {
    const field = known.find(({ id }) => id === key);
    if (pencilKeys.has(key) || isBlank(record[key]) || field?.type === "list") continue;
    if (field?.type !== "rows")
      yield { name: prefix + (field?.name ?? key), holder: record, key, field };
    else yield* rowContents(record[key], field);
  }
}

function* rowContents(rows, field) {
  let number = 0;
  for (const [key, row] of rows.entries()) {
    if (isRecord(row)) yield* contents(row, field.columns, `${field.name} ${++number}, `);
    else if (!isBlank(row)) yield { name: field.name, holder: rows, key };
  }
}

const unused = (record) => [...contents(record)].filter(({ field }) => !field);
const unreadable = (record) =>
  [...contents(record)].filter(
    ({ holder, key, field }) => field && !isReadable(field, holder[key]),
  );

// The positions of the items that count for the rules: those with anything written in them.
function countedItems(record, field) {
  const counts = (item) =>
    field.type === "list"
      ? !isBlank(item)
      : isRecord(item) && field.columns.some(({ id }) => !isBlank(item[id]));
  return [...(record[field.id] ?? []).entries()]
    .filter(([, item]) => counts(item))
    .map(([at]) => at);
}

// NaN is a fault to the rules, so what depends on an unreadable value stays blank.
function entryOf(field, value) {
  if (isBlank(value)) return null;
  if (!isReadable(field, value)) return NaN;
  return field.kind === "decimal" ? numbers.parseDecimal(asText(value)) : value;
}

function entriesOf(record, known = plan.fields) {
  const entries = newRecord();
  for (const field of known) {
    const value = record[field.id];
    if (!isList(field)) entries[field.id] = entryOf(field, value);
    else {
      const items = countedItems(record, field).map((at) => value[at]);
      entries[field.id] =
        field.type === "list" ? items : items.map((row) => entriesOf(row, field.columns));
    }
  }
  return entries;
}
