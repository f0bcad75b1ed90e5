// Loading and saving roster files. Each function returns the sentences that tell what it did.

const nameOf = (record) => (isBlank(record.name) ? label("builder_unnamed") : record.name.trim());

// Adds to the characters that are here, and replaces none.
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
  const content = (record) => JSON.stringify(savedForm(record));
  const here = new Set(store.records.map(content));
  const added = records.filter((record) => !here.has(content(record)));
  const keys = Object.keys(others);
  const earlier = newRecord(store.others);
  const replaced = keys.filter(
    (key) => key in earlier && asText(earlier[key]) !== asText(others[key]),
  );
  if (added.length) store.add(added);
  store.others = { ...earlier, ...others };
  return [
    label("builder_loaded", { file, count: added.length }),
    added.length < records.length &&
      label("builder_known", { count: records.length - added.length }),
    added.some((record) => unused(record).length) && label("builder_with_kept"),
    keys.length && label("builder_kept_keys", { keys: keys.join(", ") }),
    replaced.length && label("builder_replaced_keys", { keys: replaced.join(", ") }),
  ].filter(Boolean);
}

const isWorthSaving = (record) => !isBlank(savedForm(record));

function hasPencilNotes(value) {
  const isNote = ([key, inner]) => (pencilKeys.has(key) ? !isBlank(inner) : hasPencilNotes(inner));
  return value !== null && typeof value === "object" && Object.entries(value).some(isNote);
}

function saveFile() {
  const records = store.records.filter(isWorthSaving);
  if (!records.length) return [label("builder_nothing_to_save")];
  const file = `${plan.system}-roster.json`;
  const href = URL.createObjectURL(
    new Blob([rosterText(records, store.others)], { type: "application/json" }),
  );
  make("a", { href, download: file }).click();
  const faulty = records.filter((record) => unreadable(record).length).map(nameOf);
  return [
    label("builder_saved", { file, count: records.length }),
    records.some(hasPencilNotes) && label("builder_saved_pencil"),
    faulty.length && label("builder_saved_faults", { names: faulty.join(", ") }),
  ].filter(Boolean);
}
"ejected_site_tools_builder_files_js";
