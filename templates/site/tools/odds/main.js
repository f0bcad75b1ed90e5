// The odds explorer. `game`, `checks` and `shapes` come from generator/documents/site/tools/explorer.py.

// Browsers limit how often a page may rewrite its address, and a slider would exceed that.
const ADDRESS_DELAY = 150;
const setByHand = new Map();
let state = startState(checks[0]);
let addressTimer;

function show(typedIn) {
  find("#odds-check").value = state.check.id;
  for (const id of ["notice", "shared"]) find(`#odds-${id}`).replaceChildren();
  stopSolving();
  showInputs(state, typedIn);
  showOdds();
  showComparison(state);
}

function showOdds() {
  const solution = solutionOf(state.check.id, state.inputs, showOdds);
  const summary = find("#odds-summary");
  showChart(state, solution?.odds ?? null);
  resetDice(state, Boolean(solution));
  find(".answer").setAttribute("aria-busy", solution === undefined);
  if (solution === undefined) {
    summary.className = "hint";
    summary.replaceChildren(label("odds_working"));
  }
  find("#odds-mean-rolls")?.remove();
  if (!solution?.meanRolls) return;
  const text = label("odds_mean_rolls", { count: writeMean(solution.meanRolls) });
  find(".answer").append(make("p", { id: "odds-mean-rolls", class: "hint" }, text));
}

function change(changes, control) {
  state = { ...state, ...changes };
  show(control);
  clearTimeout(addressTimer);
  if (control?.type === "range") addressTimer = setTimeout(showInAddress, ADDRESS_DELAY, state);
  else showInAddress(state);
}

// A value that was set for one check holds for the next, if that has such an input.
function switchCheck(check) {
  const next = startState(check);
  for (const { id, values } of check.inputs) {
    if (values.includes(setByHand.get(id))) next.inputs[id] = setByHand.get(id);
  }
  change(next);
}

function followAddress() {
  const linked = readHash(location.hash);
  if (!linked) return false;
  clearTimeout(addressTimer);
  change(linked.state);
  if (!linked.isWhole) find("#odds-notice").textContent = label("odds_stale_link");
  return true;
}

function on(id, type, handle) {
  find(`#odds-${id}`).addEventListener(type, ({ target }) => handle(target));
}

watchInputs(
  () => state,
  (id, value, control) => {
    setByHand.set(id, value);
    change({ inputs: { ...state.inputs, [id]: value } }, control);
  },
);
on("check", "change", (picker) => switchCheck(checks[picker.selectedIndex]));
on("views", "change", (radio) => change({ view: radio.value }));
on("across", "change", (picker) => change({ across: state.check.inputs[picker.selectedIndex] }));
on("roll", "click", () => rollCheck(state));
on("share", "click", () => {
  showInAddress(state);
  shareAddress(find("#odds-shared"));
});
addEventListener("hashchange", followAddress);

if (!followAddress()) show();
find(".explorer").hidden = false;
