// Who can fight. Each is {id, name, own, gaps, isSquad}, as planner_cast.py describes the game's
// own; the builder's characters get theirs here, as in rules/fights/fighters.py.

// Namesakes are numbered, so that each can be told from the rest.
function numbered(names) {
  const seen = new Map();
  return names.map((name) => {
    const number = seen.set(name, (seen.get(name) ?? 0) + 1).get(name);
    return names.indexOf(name) < names.lastIndexOf(name) ? `${name}\u00a0${number}` : name;
  });
}

// The field that leaves a value blank: the last empty field, or list, that `compute` looks at.
function gapBehind(entries, compute) {
  let gap;
  const watched = new Proxy(entries, {
    get(_, id) {
      const field = fields.get(id);
      const isEmpty = field && !field.isOverride && (entries[id] ?? field.default ?? null) === null;
      if (isEmpty || (field && isList(field))) gap = { field: field.name, isList: isList(field) };
      return entries[id];
    },
  });
  compute(game.character(watched));
  return gap;
}

function enlisted(record) {
  const entries = entriesOf(record);
  const character = game.character(entries);
  const [values, gaps] = [new Map(), new Map()];
  for (const [name, formula] of fight.character.formulas) {
    const names = new WatchedNames(values);
    const value = character.compute(formula, null, names);
    const again = (watched) => watched.compute(formula, null, names);
    if (value === null) gaps.set(name, gaps.get(names.lastBlank) ?? gapBehind(entries, again));
    values.set(name, value);
  }
  for (const name of fight.character.names) {
    values.set(name, character.value(name));
    if (values.get(name) === null) gaps.set(name, gapBehind(entries, (each) => each.value(name)));
  }
  const sent = (value) => (value && typeof value === "object" ? String(value).split("/") : value);
  return {
    own: fight.names.map((name) => sent(values.get(name) ?? null)),
    gaps: [...gaps],
    isSquad: fight.character.isSquad,
    unreadable: unreadable(record)[0]?.name,
  };
}

// Those that the builder keeps in this browser. Nothing here writes to its store.
function builtCharacters() {
  if (!plan) return [];
  store.records = [];
  store.recall();
  const records = store.records.filter((record) => !isBlank(record));
  const written = records.map(({ name }) => (isBlank(name) ? "" : name.trim()));
  const names = numbered(written.map((name) => name || label("builder_unnamed")));
  const ids = numbered(written);
  return records.map((record, at) => ({
    ...enlisted(record),
    id: `built.${ids[at]}`,
    name: names[at],
    isBuilt: true,
    written: written[at],
    stamp: stampOf(record).id,
  }));
}

const cast = {
  built: [],
  byId: new Map(),

  get heroes() {
    return [...this.built, ...offered.samples];
  },

  // As [{title, fighters}]. In most games a character can be a foe too.
  get shelves() {
    if (!offered.canDuel) return offered.shelves;
    const built = { title: label("planner_built"), fighters: this.built };
    return [...offered.shelves, built, { title: label("planner_samples"), fighters: offered.samples }];
  },

  recall() {
    this.built = builtCharacters();
    const all = [...this.heroes, ...offered.shelves.flatMap(({ fighters }) => fighters)];
    this.byId = new Map(all.map((fighter) => [fighter.id, fighter]));
  },
};

// A fighter's id once the builder has changed its characters, which can renumber namesakes.
function idSince(earlier) {
  if (!earlier.isBuilt) return earlier.id;
  const same = cast.built.find(({ stamp }) => stamp === earlier.stamp);
  if (same) return same.written === earlier.written ? same.id : null;
  return deletedIds.has(earlier.stamp) ? null : earlier.id;
}

const chosenHeroes = (state) => cast.heroes.filter(({ id }) => state.heroes.includes(id));
const foeCount = (state) => state.foes.reduce((sum, { count, size }) => sum + count * size, 0);

// The heroes and then the foes, each as {fighter, own, isHero}. A squad is one of them.
function lineUp(state) {
  function placed(fighter, isHero, size) {
    const { isSquad } = fighter;
    const facts = new Map([
      ["is_hero", isHero],
      ["is_squad", isSquad],
      ["squad_size", isSquad ? size : null],
    ]);
    const own = fight.names.map((name, at) => (facts.has(name) ? facts.get(name) : fighter.own[at]));
    return { fighter, own, isHero };
  }
  const foes = state.foes.flatMap(({ id, count, size }) =>
    Array.from({ length: count }, () => placed(cast.byId.get(id), false, size)),
  );
  return [...chosenHeroes(state).map((hero) => placed(hero, true, 1)), ...foes];
}
