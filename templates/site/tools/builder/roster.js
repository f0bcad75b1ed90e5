// The JSON roster that `rulepress roster` reads and writes. docs/reference/rosters.md has its shapes.

const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

// The reason that a file is not loaded: an interface label, and what to fill it with.
class Refusal {
  constructor(key, values = {}) {
    Object.assign(this, { key, values });
  }
}

// JSON.parse alone would round long numbers, and keep only the last of a repeated key.
function parseWhole(text) {
  let keys = 0;
  const exact = text.replace(JSON_TOKEN, (token, string, colon) => {
    if (colon) keys++;
    return string || String(Number(token)) === token ? token : `"${token}"`;
  });
  const data = JSON.parse(exact, (_, value) => {
    if (!isRecord(value)) return value;
    keys -= Object.keys(value).length;
    return newRecord(value);
  });
  if (keys) throw new Refusal("builder_repeated_key");
  return data;
}

function parseFile(bytes) {
  try {
    return parseWhole(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal("builder_not_json");
  }
}

function requireOwnGame(system) {
  if (isBlank(system) || plan.lineage.some((id) => folded(id) === folded(asText(system)))) return;
  throw new Refusal("builder_other_game", { system: asText(system) });
}

// A roster lists its characters, or has each under its name, or has just one.
function listed(characters) {
  if (Array.isArray(characters)) return characters.filter((each) => each !== null);
  if (!isRecord(characters) || !isBlank(readRecord(characters).name)) return [characters];
  return Object.entries(characters).map(([name, each]) =>
    isRecord(each) && isBlank(readRecord(each).name) ? newRecord({ ...each, name }) : each,
  );
}

// Returns the characters, and the file's keys beside `system` and `characters`. Throws a Refusal.
function readRoster(bytes) {
  const data = parseFile(bytes);
  const isWhole = isRecord(data) && ("characters" in data || isBlank(readRecord(data).name));
  const { system, characters, ...others } = isWhole ? data : { characters: data };
  requireOwnGame(system);
  if (isBlank(characters)) throw new Refusal("builder_no_characters");
  const written = listed(characters);
  if (!written.every(isRecord)) throw new Refusal("builder_not_json");
  if (!fields.has("system")) written.forEach((each) => requireOwnGame(each.system));
  return { records: written.map((each) => readRecord(each)), others };
}

// A record as it is saved: in the game's order, without blanks or pencil notes.
function savedForm(record, known = plan.fields) {
  const saved = newRecord();
  for (const key of new Set([...known.map(({ id }) => id), ...Object.keys(record)])) {
    const field = known.find(({ id }) => id === key);
    let value = record[key];
    if (field && isList(field)) {
      const items = (value ?? []).map((item) =>
        isRecord(item) ? savedForm(item, field.columns) : item,
      );
      value = items.filter((item) => !isBlank(item));
    }
    if (!pencilKeys.has(key) && !isBlank(value)) saved[key] = value;
  }
  return saved;
}

function rosterText(records, others) {
  const roster = {
    system: plan.system,
    ...others,
    characters: records.map((each) => savedForm(each)),
  };
  return `${JSON.stringify(roster, null, 2)}\n`;
}
