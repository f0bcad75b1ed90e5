// The JSON roster that `rulepress roster` reads and writes. docs/reference/rosters.md has its shapes.

const JSON_TOKEN = /("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|-?\d[\d.eE+-]*/g;

// generator/reading/rosters/files/builder_keys.py reads these. Characters without a name are listed
// apart, and one with unreadable values is marked, so that neither stops the rest from being read.
const DRAFTS = "_drafts";
const UNFINISHED = "_unfinished";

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
  const { system, characters, [DRAFTS]: drafts, ...others } = isWhole ? data : { characters: data };
  requireOwnGame(system);
  const written = [characters, drafts].filter((each) => !isBlank(each)).flatMap(listed);
  if (!written.length) throw new Refusal("builder_no_characters");
  if (!written.every(isRecord)) throw new Refusal("builder_not_json");
  if (!fields.has("system")) written.forEach((each) => requireOwnGame(each.system));
  for (const each of written) delete each[UNFINISHED];
  return { records: written.map((each) => readRecord(each)), others };
}

// A record as it is saved: in the game's order, without blanks.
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
    if (!isBlank(value)) saved[key] = value;
  }
  return saved;
}

function rosterText(records, others) {
  const saved = records.map((each) =>
    savedForm(unreadable(each).length ? newRecord({ ...each, [UNFINISHED]: true }) : each),
  );
  const characters = saved.filter(({ name }) => name);
  const roster = { system: plan.system, ...others, characters };
  if (characters.length < saved.length) roster[DRAFTS] = saved.filter(({ name }) => !name);
  return `${JSON.stringify(roster, null, 2)}\n`;
}
