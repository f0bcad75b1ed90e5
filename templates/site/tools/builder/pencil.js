// What is written in the sheet's spaces for pencil, which a record holds as _pencil1, _pencil2…

// What was pencilled in a space that the sheet no longer has goes to the notes, if there are any.
function withOldPencilInNotes(record) {
  if (fields.get("notes")?.type !== "long_text") return record;
  for (const key of Object.keys(record)) {
    if (!/^_pencil\d+$/.test(key) || pencilKeys.has(key)) continue;
    record.notes = readValue(fields.get("notes"), [record.notes, record[key] || null]);
    delete record[key];
  }
  return record;
}
