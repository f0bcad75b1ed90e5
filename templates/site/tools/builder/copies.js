// Characters that arrive in a file or a link, held against those that are here.

const MOST_CHANGES_LISTED = 6;
const LONGEST_VALUE_SHOWN = 40;

const nameKey = (record) => (isBlank(record.name) ? "" : folded(record.name));

// The keys under which two records differ. A value that repeats its default is as good as none.
function differingKeys(one, other) {
  function plain(value, known) {
    if (Array.isArray(value))
      return value.map((each) => plain(each, known)).filter((each) => !isBlank(each));
    if (!isRecord(value)) return isBlank(value) ? null : value;
    return Object.keys(value).sort().flatMap((key) => {
      const field = known.find(({ id }) => id === key);
      const inner = plain(value[key], field?.columns ?? []);
      return isBlank(inner) || inner === field?.default ? [] : [[key, inner]];
    });
  }
  const [ours, theirs] = [one, other].map((record) => new Map(plain(record, plan.fields)));
  const keys = new Set([...fields.keys(), ...ours.keys(), ...theirs.keys()]);
  return [...keys].filter((key) => asText(ours.get(key)) !== asText(theirs.get(key)));
}

// Each record is `known` if it is here as it is, `changed` if it has the name of one that is, and
// else `fresh`. The first two are given as {record, old}, and no two have the same `old`.
function sortArrivals(records) {
  const namesakes = new Map();
  for (const old of store.records.filter((each) => !isBlank(each) && !isDeleted(each))) {
    namesakes.set(nameKey(old), [...(namesakes.get(nameKey(old)) ?? []), old]);
  }
  function claimNearest(record, mostChanges) {
    const candidates = namesakes.get(nameKey(record)) ?? [];
    const changes = candidates.map((old) => differingKeys(old, record).length);
    const fewest = Math.min(...changes);
    return fewest <= mostChanges ? candidates.splice(changes.indexOf(fewest), 1)[0] : undefined;
  }
  const arrivals = records.map((record) => ({ record, old: claimNearest(record, 0) }));
  const known = arrivals.filter(({ old }) => old);
  const others = arrivals
    .filter(({ old }) => !old)
    .map(({ record }) => ({ record, old: nameKey(record) && claimNearest(record, Infinity) }));
  return {
    known,
    changed: others.filter(({ old }) => old),
    fresh: others.filter(({ old }) => !old).map(({ record }) => record),
  };
}

// Such as "Hit points: 16 → 18". A list or a long text is only named.
function changeText(key, old, record) {
  const field = fields.get(key);
  if (!field) return plan.cells.find((cell) => cell.isPencil && cell.id === key)?.label || key;
  if (isList(field)) return field.name;
  const texts = [old, record].map((each) => {
    const value = isBlank(each[key]) ? (field.default ?? "\u2013") : each[key];
    return field.options.find(([option]) => option === value)?.[1] ?? asText(value);
  });
  const isLong = texts.some((text) => text.length > LONGEST_VALUE_SHOWN);
  return isLong ? field.name : `${field.name}: ${texts.join(" \u2192 ")}`;
}

function turnTo(record) {
  store.select(store.records.indexOf(record));
  rearranged();
}

function addArrivals(records) {
  store.add(records);
  rearranged();
  tell(label("builder_added", { name: records.map(nameOf).join(", ") }));
}

function replaceCopies(changed) {
  for (const { record, old } of changed) {
    // It may have been deleted while the question was open.
    if (store.records.includes(old)) overwrite(old, record);
    else store.add([record]);
  }
  const [{ record, old }] = changed;
  turnTo(store.records.includes(old) ? old : record);
  tell(label("builder_replaced", { name: changed.map((each) => nameOf(each.record)).join(", ") }));
}

// Nothing tells which copy is the newer, so the player sees how they differ. Returns the question.
function offerToReplace(copy) {
  const { record, old } = copy;
  const changes = differingKeys(old, record).map((key) => changeText(key, old, record));
  const more = changes.splice(MOST_CHANGES_LISTED).length;
  if (more) changes.push(label("builder_more", { count: more }));
  return ask(label("builder_other_copy", { name: nameOf(old) }), changes, {
    builder_replace: () => replaceCopies([copy]),
    builder_keep_both: () => addArrivals([record]),
    builder_keep_old: () => {},
  });
}

// A whole party that comes back from the GM needs only one answer.
function offerToReplaceAll(changed) {
  if (changed.length < 2) return changed.forEach(offerToReplace);
  const names = changed.map(({ old }) => nameOf(old)).join(", ");
  ask(label("builder_other_copies", { names }), [], {
    builder_replace_all: () => replaceCopies(changed),
    builder_one_by_one: () => changed.forEach(offerToReplace),
    builder_keep_old_ones: () => {},
  });
}
