// The explorer's state as the end of its address: #/attack?bonus=3&_view=at_least.
// No id starts with an underscore or a slash, so neither an input nor an anchor is mistaken.

const VIEWS = ["exactly", "at_least", "at_most"];

function startState(check) {
  const inputs = Object.fromEntries(check.inputs.map((input) => [input.id, input.start]));
  return { check, inputs, view: VIEWS[0], across: check.inputs[0] };
}

function hashOf({ check, inputs, view, across }) {
  const query = new URLSearchParams(inputs);
  if (view !== VIEWS[0]) query.set("_view", view);
  if (across !== check.inputs[0]) query.set("_across", across.id);
  return `#/${encodeURIComponent(check.id)}${String(query) && "?"}${query}`;
}

// Null if the address holds no state. `isWhole` is false if any of it could not be used.
function readHash(hash) {
  const found = hash.match(/^#\/([^?]*)\??(.*)$/);
  if (!found) return null;
  const check = checks.find(({ id }) => [id, encodeURIComponent(id)].includes(found[1]));
  const state = startState(check ?? checks[0]);
  if (!check) return { state, isWhole: false };
  const used = [...new URLSearchParams(found[2])].map(([key, text]) => apply(state, key, text));
  return { state, isWhole: used.every(Boolean) };
}

function apply(state, key, text) {
  const input = state.check.inputs.find(({ id }) => id === (key === "_across" ? text : key));
  if (key === "_view" && VIEWS.includes(text)) return (state.view = text);
  if (!input) return false;
  if (key === "_across") return (state.across = input);
  const listed = input.values.find((value) => String(value) === text);
  const value = input.options.length ? (listed ?? null) : numbers.parse(text);
  if (value !== null) state.inputs[key] = value;
  return value !== null;
}

function showInAddress(state) {
  showHash(hashOf(state));
}
