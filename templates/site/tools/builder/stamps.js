// Which character a record is, and when it was last edited, so that tabs can merge their copies.

const MOST_DELETIONS_KEPT = 500;
const stamps = new WeakMap();
// The ids of deleted characters, which a tab that still holds one must not store again.
const deletedIds = new Set();

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

// Blank rows come and go as a sheet is shown, and are no edit.
function contentOf(record) {
  const written = (value) => (Array.isArray(value) ? value.filter((each) => !isBlank(each)) : value);
  return JSON.stringify(record, (_, value) => (isBlank(value) ? undefined : written(value)));
}

function stampOf(record) {
  if (!stamps.has(record)) stamps.set(record, { id: newId(), edited: 0, content: undefined });
  return stamps.get(record);
}

const isDeleted = (record) => deletedIds.has(stampOf(record).id);
const markDeleted = (record) => deletedIds.add(stampOf(record).id);
const lastDeletions = () => [...deletedIds].slice(-MOST_DELETIONS_KEPT);

// Its old id stays deleted, so it comes back under a new one.
function revive(record) {
  if (isDeleted(record)) stampOf(record).id = newId();
}

function stampIfEdited(record) {
  const [stamp, content] = [stampOf(record), contentOf(record)];
  if (content === stamp.content) return;
  Object.assign(stamp, { content, edited: Math.max(Date.now(), stamp.edited + 1) });
  revive(record);
}

function stampAs(record, { id, edited }) {
  stamps.set(record, { id, edited, content: contentOf(record) });
  return record;
}

// A character that nobody has written in belongs to its tab alone.
const isShared = (record) => !isDeleted(record) && (stampOf(record).edited > 0 || !isBlank(record));

// A character keeps its record for as long as the page is open, so whatever holds one stays right.
function overwrite(record, values) {
  for (const key of Object.keys(record)) delete record[key];
  return Object.assign(record, values);
}

// What was stored without stamps is known by its names, and is taken as the whole truth.
function stampsByName(stored, own) {
  function keysOf(records) {
    const counts = new Map();
    return records.map(({ name }) => {
      const number = counts.set(name, (counts.get(name) ?? 0) + 1).get(name);
      return `${name ?? ""}#${number}`;
    });
  }
  const shared = own.filter(isShared);
  const known = new Map(keysOf(shared).map((key, at) => [key, stampOf(shared[at])]));
  shared.forEach(markDeleted);
  return keysOf(stored).map((key) => {
    const { id, edited } = known.get(key) ?? { id: key, edited: -1 };
    deletedIds.delete(id);
    return { id, edited: edited + 1 };
  });
}

// Returns the later copy of each character, deleted ones too, and whether the store lacks any news.
function merged(own, stored) {
  for (const id of stored.deleted ?? []) deletedIds.add(id);
  const theirStamps = stored.stamps ?? stampsByName(stored.records, own);
  const unmatched = new Map(own.map((record) => [stampOf(record).id, record]));
  let isAhead = false;
  const records = stored.records.map((theirs, at) => {
    const stamp = theirStamps[at];
    const mine = unmatched.get(stamp.id);
    unmatched.delete(stamp.id);
    isAhead ||= deletedIds.has(stamp.id) || Boolean(mine && stampOf(mine).edited > stamp.edited);
    if (!mine) return stampAs(theirs, stamp);
    return stampOf(mine).edited < stamp.edited ? stampAs(overwrite(mine, theirs), stamp) : mine;
  });
  const rest = [...unmatched.values()];
  return { records: [...records, ...rest], isAhead: isAhead || rest.some(isShared) };
}
