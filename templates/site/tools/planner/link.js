// The planner's state as the end of its address: #/?hero=Ann&foe=2*wolves.grey&foe=3x4*mooks.guard.
// The last is three squads of four. A row of foes is {id, count, size}, with a size of 1 if no squad.

function startState() {
  const heroes = (cast.built.length ? cast.built : offered.samples).map(({ id }) => id);
  return { heroes, foes: [], targets: "spread", fights: fight.fights, seed: fight.seed };
}

function hashOf(state) {
  const query = new URLSearchParams();
  for (const id of state.heroes.length ? state.heroes : [""]) query.append("hero", id);
  for (const { id, count, size } of state.foes) {
    query.append("foe", `${count}${cast.byId.get(id).isSquad ? `x${size}` : ""}*${id}`);
  }
  const usual = startState();
  for (const key of ["targets", "fights", "seed"]) {
    if (state[key] !== usual[key]) query.set(key, state[key]);
  }
  return `#/?${query}`;
}

// Null if the address holds no state. `isWhole` is false if any of it could not be used.
function readHash(hash) {
  if (!hash.startsWith("#/")) return null;
  const query = new URLSearchParams(hash.slice(2));
  const state = { ...startState(), ...(query.has("hero") && { heroes: [] }) };
  const used = [...query].map(([key, text]) => apply(state, key, text));
  return { state, isWhole: used.every(Boolean) };
}

function apply(state, key, text) {
  if (key === "foe") return applyFoe(state, text);
  if (key === "hero") return !text || (cast.heroes.some(({ id }) => id === text) && state.heroes.push(text));
  const value = key === "targets" ? text : numbers.parse(text);
  const isSound =
    (key === "targets" && ["spread", "focus"].includes(value)) ||
    (key === "fights" && fight.sampleSizes.some(([fights]) => fights === value)) ||
    (key === "seed" && isSeed(value));
  if (isSound) state[key] = value;
  return isSound;
}

function applyFoe(state, text) {
  const [, count, size, id] = text.match(/^([1-9]\d*)(?:x([1-9]\d*))?\*(.*)$/s) ?? [];
  if (cast.byId.get(id)?.isSquad !== Boolean(size)) return false;
  const row = { id, count: Number(count), size: Number(size ?? 1) };
  return foeCount(state) + row.count * row.size <= fight.limits.fighters && state.foes.push(row);
}

const isSeed = (value) => value !== null && value >= 0 && value < 2 ** 32;
