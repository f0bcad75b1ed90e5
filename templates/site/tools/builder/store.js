// The characters of one game, kept in the browser. Both languages and all tabs share them.

const STORAGE_KEY = `rulepress:characters:${plan.system}`;

const store = {
  records: [],
  others: {},
  at: 0,
  // The stored text as this tab last read or wrote it.
  seen: null,

  get current() {
    return this.records[this.at];
  },

  // Returns whether the browser has kept them.
  keep() {
    this.records.forEach(stampIfEdited);
    try {
      if (localStorage.getItem(STORAGE_KEY) !== this.seen) {
        const { others } = this;
        this.recall();
        this.others = { ...this.others, ...others };
      }
      const records = this.records.filter(isShared);
      const text = JSON.stringify({
        records,
        others: this.others,
        at: records.indexOf(this.current),
        stamps: records.map(stampOf).map(({ id, edited }) => ({ id, edited })),
        deleted: lastDeletions(),
      });
      localStorage.setItem(STORAGE_KEY, text);
      this.seen = text;
      return true;
    } catch {
      return false;
    }
  },

  // Stays on its character, even a deleted one. Returns whether this tab has news to keep, as it
  // does when two tabs have written at once.
  recall() {
    try {
      const text = localStorage.getItem(STORAGE_KEY);
      const stored = parseWhole(text);
      // The records are read afresh, since the game's fields may have changed.
      stored.records = stored.records.map((each) => withOldPencilInNotes(readRecord(each)));
      const { current } = this;
      const { records, isAhead } = merged(this.records, stored);
      Object.assign(this, { records, others: stored.others, seen: text });
      this.select(current ? records.indexOf(current) : stored.at);
      return isAhead;
    } catch {
      // Nothing is kept yet, or the browser allows no storage, which keep() reports.
      this.select(this.at);
      return false;
    }
  },

  // A character that was deleted elsewhere is let go once the tab leaves it.
  select(at) {
    const nearest = Math.max(0, Math.min(Number(at) || 0, this.records.length - 1));
    const chosen = this.records[nearest] ?? newRecord();
    this.records = this.records.filter((record) => record === chosen || !isDeleted(record));
    if (!this.records.length) this.records.push(chosen);
    this.at = this.records.indexOf(chosen);
  },

  // Selects the first of `records`, which take the place of any blank character.
  add(records) {
    this.records.filter((record) => isBlank(record) && isShared(record)).forEach(markDeleted);
    const written = this.records.filter((record) => !isBlank(record));
    this.records = [...written, ...records];
    this.select(written.length);
  },

  removeCurrent() {
    markDeleted(this.current);
    this.records.splice(this.at, 1);
    this.select(this.at);
  },
};
