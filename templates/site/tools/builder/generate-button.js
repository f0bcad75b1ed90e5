// The button that rolls a character. A game's own page.html may not have one.

find("#builder-generate")?.addEventListener("click", () => {
  const names = store.records.filter((record) => !isBlank(record.name)).map(nameOf);
  const entries = rolledCharacter(names, Math.random);
  if (!entries) return tell(label("builder_not_generated"));
  store.add([readRecord(entries)]);
  rearranged();
});
