// The fight planner. `fight` and `offered` come from generator/documents/site/tools/planner.py, and
// `plan` is the builder's.

// A squad starts at this size.
const SQUAD = 4;
// Browsers limit how often a page may rewrite its address, and a key held down would exceed that.
const ADDRESS_DELAY = 150;
let state;
let addressTimer;

function tell(text = "") {
  byId("notice").textContent = text;
}

// While a count is typed or stepped, the rows stay as they are, and so does the focus.
function show(counted) {
  tell();
  byId("shared").replaceChildren();
  byId("ready").selectedIndex = 0;
  showHeroes(state);
  if (!counted) layOutFoes(state);
  showCounts(state, counted?.typedIn);
  find(`[name="planner-targets"][value="${state.targets}"]`).checked = true;
  byId("fights").value = state.fights;
  if (numbers.parse(byId("seed").value) !== state.seed) showSeed();
  showOdds(state);
}

function showSeed() {
  byId("seed").value = state.seed;
  byId("seed").setAttribute("aria-invalid", false);
}

// Returns whether the change was made.
function change(changes, counted) {
  if (foeCount({ ...state, ...changes }) > fight.limits.fighters) {
    tell(label("planner_too_many", { count: fight.limits.fighters }));
    return false;
  }
  state = { ...state, ...changes };
  show(counted);
  clearTimeout(addressTimer);
  if (counted) addressTimer = setTimeout(() => showHash(hashOf(state)), ADDRESS_DELAY);
  else showHash(hashOf(state));
  return true;
}

const withRow = (at, changes) => state.foes.map((row, n) => (n === at ? { ...row, ...changes } : row));
const rowOf = (control) => Number(control.closest("li").dataset.row);

// Each squad gets a row of its own, since it may be given a size of its own.
function addFoe(id) {
  const { isSquad } = cast.byId.get(id);
  const at = isSquad ? -1 : state.foes.findIndex((row) => row.id === id);
  const added = { id, count: 1, size: isSquad ? SQUAD : 1 };
  change({ foes: at < 0 ? [...state.foes, added] : withRow(at, { count: state.foes[at].count + 1 }) });
}

function setCount(input, count, typedIn) {
  const isSet = count > 0 && change({ foes: withRow(rowOf(input), { [input.name]: count }) }, { typedIn });
  if (isSet || !typedIn) return;
  input.setAttribute("aria-invalid", true);
  if (!(count > 0) && input.value.trim()) tell(label("planner_not_a_count"));
}

function rearrange(button) {
  const at = rowOf(button);
  const foes = [...state.foes];
  const [row] = foes.splice(at, 1);
  if (button.matches("[data-raise]")) foes.splice(at - 1, 0, row);
  change({ foes });
  const near = byId("foes").children[Math.max(0, at - 1)];
  // The search would bring up a phone's keyboard.
  (near ? find("button:not([hidden], [data-step])", near) : byId("foes-title")).focus();
}

// As in `rulepress fight`, the book's heroes do not take the place of a GM's own.
function startFrom({ heroes, foes, targets }) {
  const hasOwnParty = chosenHeroes(state).some(({ isBuilt }) => isBuilt);
  change({ foes, targets, ...(!hasOwnParty && { heroes }) });
}

function followAddress() {
  const linked = readHash(location.hash);
  if (!linked) return false;
  change(linked.state);
  if (!linked.isWhole) tell(label("planner_stale_link"));
  return true;
}

// The builder, in another tab, has changed the characters.
function catchUp() {
  const [known, earlier] = [cast.built.length, cast.byId];
  cast.recall();
  layOutHeroes();
  showShelves();
  const isUntouched = !known && !location.hash.startsWith("#/");
  const followed = (id) => idSince(earlier.get(id));
  const isHere = (id) => cast.byId.has(id);
  const heroes = isUntouched ? startState().heroes : state.heroes.map(followed).filter(isHere);
  const foes = state.foes
    .map((foe) => ({ ...foe, id: followed(foe.id) }))
    .filter(({ id }) => isHere(id));
  const hasLost = !isUntouched && heroes.length + foes.length < state.heroes.length + state.foes.length;
  change({ heroes, foes });
  if (hasLost) tell(label("planner_gone"));
}

function on(id, type, handle) {
  byId(id).addEventListener(type, (event) => handle(event.target, event));
}

on("heroes", "change", () => {
  change({ heroes: findAll("input:checked", byId("heroes")).map(({ value }) => value) });
});
on("foes", "input", (input) => setCount(input, numbers.parse(input.value), input));
// Leaving a field puts back the number that the odds are for.
on("foes", "focusout", (input) => input.isConnected && input.matches("input") && showCounts(state));
on("foes", "click", (button) => button.matches("[data-raise], [data-remove]") && rearrange(button));
onStep(byId("foes"), (input, by) => setCount(input, state.foes[rowOf(input)][input.name] + by));
on("clear", "click", () => change({ foes: [] }) && byId("foes-title").focus());
on("ready", "change", (picker) => {
  const at = picker.selectedIndex;
  if (at) startFrom(offered.encounters[at - 1]);
  picker.selectedIndex = at;
});
on("search", "input", showShelves);
on("search", "keydown", (_, event) => {
  if (event.key === "Enter" && !event.isComposing) find("button", byId("shelves"))?.click();
});
on("shelves", "click", (button) => button.matches("[data-add]") && addFoe(button.dataset.add));
for (const id of ["search", "shelves"]) on(id, "keydown", (_, event) => moveInShelves(event));
on("targets", "change", (radio) => change({ targets: radio.value }));
on("fights", "change", (picker) => change({ fights: Number(picker.value) }));
on("seed", "input", (input) => {
  const seed = numbers.parse(input.value);
  input.setAttribute("aria-invalid", !isSeed(seed));
  if (isSeed(seed)) change({ seed }, {});
});
on("seed", "focusout", showSeed);
on("message", "click", ({ dataset: { leave } }) => {
  if (leave === undefined) return;
  const heroes = state.heroes.filter((id) => id !== leave);
  change({ heroes, foes: state.foes.filter(({ id }) => id !== leave) });
  byId("odds-title").focus();
});
on("share", "click", () => {
  showHash(hashOf(state));
  shareAddress(byId("shared"));
});
addEventListener("hashchange", followAddress);
if (plan) {
  addEventListener("storage", ({ key }) => [STORAGE_KEY, null].includes(key) && catchUp());
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
}

Object.assign(labels, borrowedLabels);
cast.recall();
state = startState();
layOutHeroes();
showShelves();
if (!followAddress()) show();
find(".planner").hidden = false;
