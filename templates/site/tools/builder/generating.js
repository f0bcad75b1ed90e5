// Rolling a character by a generator: the counterpart of rules/generators/running.py.
// `generator` and `randomTables` come from generator/documents/site/tools/generating.py.

// This try has come to nothing, though another may not.
const MISFIRE = Symbol("misfire");
// No try will do. `rulepress generate` says why.
const HOPELESS = Symbol("hopeless");

// The entries of a character that breaks no limit and has none of `takenNames`, or else null.
function rolledCharacter(takenNames, random) {
  try {
    const draft = new CharacterDraft(random);
    draft.roll();
    draft.nameApart(new Set(takenNames.map((name) => name.toLowerCase())));
    return draft.entries;
  } catch (stop) {
    if (stop !== HOPELESS) throw stop;
    return null;
  }
}

// `value` as a field takes it.
function heldBy({ kind, spellings }, value) {
  const text = String(value);
  const spelt = (key) => spellings.find(([each]) => each === key)?.[1];
  if (kind === "any") return value;
  if (kind === "number" && typeof value !== "string") return Number(value);
  if (kind === "number" && /^[+\u2212-]?\d{1,15}$/.test(text))
    return Number(text.replace("\u2212", "-"));
  if (kind === "text" || kind === "dice") return spelt(text) ?? text;
  const key = spelt(text.toLowerCase());
  if (key === undefined) throw HOPELESS;
  return key;
}

class CharacterDraft {
  constructor(random) {
    Object.assign(this, { random, work: 0 });
  }

  get name() {
    return this.entries.name ?? "";
  }

  roll() {
    for (let tries = 0; tries < generator.limits.MOST_TRIES; tries++) {
      Object.assign(this, { entries: {}, working: {}, character: game.character({}) });
      const isWhole = generator.plan.steps.every((step) => this.attempt(step));
      if (isWhole && !this.character.breaches().length) return;
    }
    throw HOPELESS;
  }

  nameApart(taken) {
    const naming = generator.plan.steps.find((step) => step.path.at(-1) === "name");
    for (let draws = 0; naming && draws < generator.limits.MOST_REDRAWS; draws++)
      if (taken.has(this.name.toLowerCase())) this.attempt(naming);
    const stem = this.name || generator.plan.unnamed;
    let name = this.name || `${stem} ${taken.size + 1}`;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem} ${number}`;
    this.set("name", name);
  }

  attempt({ when, action }) {
    // A value that is no field stays blank if `when` skips it.
    if (action.slot && !action.slot.is_field) this.working[action.slot.name] = null;
    try {
      if (!when || this.value(when)) this.act(action);
      return true;
    } catch (stop) {
      if (stop !== MISFIRE) throw stop;
      return false;
    }
  }

  act(action) {
    if (action.is === "Listing") this.list(action);
    else if (action.is === "Dealing") this.deal(action);
    else if (action.is === "Spending") this.spend(action);
    else if (action.is === "Requiring") {
      if (!this.value(action.condition)) throw MISFIRE;
    } else if (action.slot.is_field) this.set(action.slot.name, this.filled(action, {}));
    else this.working[action.slot.name] = this.filled(action, {});
  }

  set(field, entry) {
    if (entry === null) return;
    this.entries = { ...this.entries, [field]: entry };
    this.character = game.character(this.entries);
  }

  spendWork(amount) {
    this.work += amount;
    if (this.work > generator.limits.MOST_WORK) throw HOPELESS;
  }

  value({ formula, throws }, own = {}) {
    this.spendWork(1 + throws.length);
    const names = { ...this.working, ...own };
    const { DICE_COUNT, DIE_SIDES } = generator.limits;
    for (const each of throws) {
      const [count, sides] = [each.count, each.sides].map((size) =>
        this.character.compute(size, null, names),
      );
      if (count === null || sides === null) return null;
      if (count > DICE_COUNT || sides < 1 || sides > DIE_SIDES) throw HOPELESS;
      names[each.name] = thrownDice({ ...each.dice, count, sides }, this.random);
    }
    return this.character.compute(formula, null, names);
  }

  number(formula, own) {
    const value = this.value(formula, own);
    if (typeof value === "string") throw HOPELESS;
    return Number(value);
  }

  filled({ slot, source, when }, own) {
    if (when && !this.value(when, own)) return null;
    let value;
    if (source.is === "FromChoice") {
      const candidates = source.values.map((each) => ({ ...own, value: each }));
      value = source.values[this.needed(this.pick(source.picking, candidates))];
    } else if (source.is === "FromTable") value = this.fromTable(source, own);
    else value = this.value(source.formula, own);
    if (source.named_dice && typeof value === "string") {
      const named = new Map(source.named_dice).get(value);
      if (!named) throw HOPELESS;
      value = throwTotal(named, this.random);
    }
    return value === null ? null : heldBy(slot, value);
  }

  fromTable(source, own) {
    const column = source.column ? this.index(source.column, own) : 1;
    const total = source.at ? this.index(source.at, own) : 0;
    if (column === null || total === null) return null;
    const table = randomTables.tables[source.places[column - 1]];
    const face = table?.faces.find(([each]) => each === total);
    if (!table || (source.at && !face)) throw HOPELESS;
    const parts = source.at ? table.results[face[2]] : [oneRollOn(source.places[column - 1])];
    const rolled = finishedResult(randomTables, parts, this.random);
    if (!rolled) throw HOPELESS;
    this.spendWork(1 + rolled.steps.length);
    return rolled.text || null;
  }

  index({ formula, numbers }, own) {
    const value = this.value(formula, own);
    if (typeof value === "string") return new Map(numbers).get(value) ?? null;
    return value === null ? null : Number(value);
  }

  pick({ where, prefer, weight }, candidates) {
    this.spendWork(1 + Math.floor(candidates.length / 10));
    const open = [];
    candidates.forEach((own, place) => {
      if (where && !this.value(where, own)) return;
      const share = weight ? this.number(weight, own) : 1;
      if (share > 0) open.push({ place, share, rank: prefer ? this.number(prefer, own) : 0 });
    });
    const top = Math.max(...open.map(({ rank }) => rank));
    const best = open.filter(({ rank }) => rank === top);
    const shares = best.map(({ share }) => share);
    return best.length ? best[weightedIndex(shares, this.random)].place : null;
  }

  needed(place) {
    if (place === null) throw MISFIRE;
    return place;
  }

  count(formula) {
    const count = this.number(formula);
    if (count > generator.limits.MOST_ITEMS) throw HOPELESS;
    return count;
  }

  list(listing) {
    const rows = [];
    for (let number = 1, count = this.count(listing.count); number <= count; number++) {
      const row = this.newRow(listing, number, rows);
      if (!Object.keys(row).length) continue;
      rows.push(row);
      this.set(
        listing.field,
        rows.map((each) => (listing.has_rows ? each : each[listing.field])),
      );
    }
  }

  newRow({ fillings, distinct }, number, earlier) {
    for (let draws = 0; draws < generator.limits.MOST_REDRAWS; draws++) {
      const own = { number };
      const row = {};
      for (const filling of fillings) {
        const { name, is_field } = filling.slot;
        own[name] = this.filled(filling, own);
        if (own[name] !== null && is_field) row[name] = own[name];
      }
      const isChecked = distinct !== null && Object.hasOwn(row, distinct);
      if (!isChecked || earlier.every((each) => each[distinct] !== row[distinct])) return row;
    }
    throw MISFIRE;
  }

  deal(dealing) {
    const values = dealing.values
      .flatMap(([formula, times]) =>
        Array.from({ length: this.count(times) }, () => this.value(formula)),
      )
      .filter((value) => value !== null);
    if (values.every((value) => typeof value === "number")) values.sort((a, b) => b - a);
    if (values.length > dealing.slots.length) throw HOPELESS;
    const slots = [...dealing.slots];
    for (const value of values) {
      const candidates = slots.map((slot) => ({ value: slot.name }));
      const [slot] = slots.splice(this.needed(this.pick(dealing.picking, candidates)), 1);
      this.set(slot.name, heldBy(slot, value));
    }
  }

  spend({ points, fields, start, least, most, cost, picking }) {
    let left = this.number(points);
    for (const value of fields) {
      let score = start ? this.number(start, { value }) : Number(this.character.value(value));
      const lowest = least ? this.number(least, { value }) : score;
      while (score < lowest) left -= this.number(cost, { value, score: ++score });
      this.set(value, score);
    }
    if (left < 0) throw MISFIRE;
    const highest = fields.map((value) => (most ? this.number(most, { value }) : Infinity));
    for (;;) {
      const affordable = fields
        .filter((value, place) => this.entries[value] < highest[place])
        .map((value) => ({ value, score: this.entries[value] + 1 }))
        .map((raised) => ({ raised, price: this.number(cost, raised) }))
        .filter(({ price }) => price <= left);
      const candidates = affordable.map(({ raised }) => raised);
      const place = this.pick(picking, candidates);
      if (place === null) return;
      left -= affordable[place].price;
      this.set(candidates[place].value, candidates[place].score);
    }
  }
}
