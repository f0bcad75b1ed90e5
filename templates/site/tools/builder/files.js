// Loading and saving roster files. Each function returns the sentences that tell what it did.

const nameOf = (record) => (isBlank(record.name) ? label("builder_unnamed") : record.name.trim());

// Adds to the characters that are here, and asks before it replaces any.
async function loadFile(file) {
  try {
    return addRoster(readRoster(await file.arrayBuffer()), file.name);
  } catch (error) {
    const { key, values } = error instanceof Refusal ? error : new Refusal("builder_not_json");
    const command = `rulepress roster ${plan.system} "${file.name}" -o roster.json`;
    return [label(key, { ...values, file: file.name, command })];
  }
}

function addRoster({ records, others }, file) {
  const { known, changed, fresh } = sortArrivals(records.map(withOldPencilInNotes));
  const keys = Object.keys(others);
  const earlier = newRecord(store.others);
  const replaced = keys.filter(
    (key) => key in earlier && asText(earlier[key]) !== asText(others[key]),
  );
  if (fresh.length) store.add(fresh);
  offerToReplaceAll(changed);
  store.others = { ...earlier, ...others };
  return [
    label("builder_loaded", { file, count: fresh.length }),
    known.length && label("builder_known", { count: known.length }),
    changed.length && label("builder_changed", { count: changed.length }),
    fresh.some((record) => unused(record).length) && label("builder_with_kept"),
    keys.length && label("builder_kept_keys", { keys: keys.join(", ") }),
    replaced.length && label("builder_replaced_keys", { keys: replaced.join(", ") }),
  ].filter(Boolean);
}

// A main.js that a game has ejected may ask this before it saves.
const isWorthSaving = (record) => !isBlank(savedForm(record));

function hasPencilNotes(value) {
  const isNote = ([key, inner]) => (pencilKeys.has(key) ? !isBlank(inner) : hasPencilNotes(inner));
  return value !== null && typeof value === "object" && Object.entries(value).some(isNote);
}

function saveFile() {
  return saveRecords(store.records, store.others, `${plan.system}-roster.json`);
}
