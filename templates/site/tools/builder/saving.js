// Writing a roster file, of all the characters or of the one that is shown.

const LONGEST_FILE_NAME = 60;

// What the GM will not get of these characters, as sentences.
function savingNotes(records) {
  const drafts = records.filter((record) => isBlank(record.name));
  const faulty = records.filter((record) => !isBlank(record.name) && unreadable(record).length);
  // A game's own roster.js may leave the pencil notes out.
  const losesPencil = (record) => hasPencilNotes(record) && !hasPencilNotes(savedForm(record));
  return [
    drafts.length && label("builder_saved_drafts", { count: drafts.length }),
    faulty.length && label("builder_saved_unread", { names: faulty.map(nameOf).join(", ") }),
    records.some(losesPencil) && label("builder_saved_pencil"),
  ].filter(Boolean);
}

// Returns the sentences that tell what it did.
function saveRecords(records, others, file) {
  const written = records.filter((record) => !isBlank(record));
  if (!written.length) return [label("builder_nothing_to_save")];
  const blob = new Blob([rosterText(written, others)], { type: "application/json" });
  make("a", { href: URL.createObjectURL(blob), download: file }).click();
  return [label("builder_saved", { file, count: written.length }), ...savingNotes(written)];
}

// Only letters and digits are kept of the name, since every system allows those in a file's.
function fileNameOf(record) {
  const words = nameOf(record).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [label("builder_character")];
  const name = [...words.join("-")].slice(0, LONGEST_FILE_NAME).join("");
  return `${name}-${plan.system}.json`;
}

// A game's own page.html may not have the button.
find("#builder-save_one")?.addEventListener("click", () => {
  tell(...saveRecords([store.current], {}, fileNameOf(store.current)));
});
