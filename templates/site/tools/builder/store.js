// The characters of one game, kept in the browser. Both languages and all tabs share them.

const STORAGE_KEY = `rulepress:characters:${plan.system}`;

const store = {
  records: [newRecord()],
  others: {},
  at: 0,

  get current() {
    return this.records[this.at];
  },

  // Returns whether the browser has kept them.
  keep() {
    try {
      localStorage.setItem(
        STORAGE_KEY,
        JSON.stringify({ records: this.records, others: this.others, at: this.at }),
      );
      return true;
    } catch {
      return false;
    }
  },

  // The records are read afresh, since the game's fields may have changed.
  recall() {
    try {
      const { records, others, at } = parseWhole(localStorage.getItem(STORAGE_KEY));
      this.records = records.map((each) => withOldPencilInNotes(readRecord(each)));
      this.others = others;
      this.select(at);
    } catch {
      // Nothing is kept yet, or the browser allows no storage, which keep() reports.
    }
  },

  select(at) {
    if (!this.records.length) this.records.push(newRecord());
    this.at = Math.max(0, Math.min(Number(at) || 0, this.records.length - 1));
  },

  // Selects the first of `records`, which take the place of any blank character.
  add(records) {
    const written = this.records.filter((record) => !isBlank(record));
    this.records = [...written, ...records];
    this.select(written.length);
  },

  removeCurrent() {
    this.records.splice(this.at, 1);
    this.select(this.at);
  },
};
