// The odds at each value of one input, with the others as they are set.

const MOST_COMPARED = 25;
const MOST_NUMBER_COLUMNS = 24;
// Large pools are slow, so the work is cut into turns that leave the controls free.
const TURN_MILLISECONDS = 40;
let nextTurn;

function comparedValues({ check, across, inputs }) {
  const current = inputs[across.id];
  const values = [...new Set([...across.values, current])];
  if (!across.options.length) values.sort((a, b) => a - b);
  const centred = values.indexOf(current) - Math.floor(MOST_COMPARED / 2);
  const first = Math.max(0, Math.min(centred, values.length - MOST_COMPARED));
  return values
    .slice(first, first + MOST_COMPARED)
    .filter((value) => !senselessInputs(check, { ...inputs, [across.id]: value }).length);
}

function showComparison(state) {
  const { check, inputs, across } = state;
  const section = find("#odds-comparison");
  clearTimeout(nextTurn);
  const values = across ? comparedValues(state) : [];
  section.hidden = !values.length;
  if (section.hidden) return;
  const picker = find("#odds-across");
  picker.replaceChildren(
    ...check.inputs.map(({ id, name }) => make("option", { value: id }, name)),
  );
  picker.value = across.id;
  picker.parentElement.hidden = check.inputs.length < 2;

  const rows = [];
  section.setAttribute("aria-busy", true);
  (function turn() {
    const end = performance.now() + TURN_MILLISECONDS;
    do {
      const value = values[rows.length];
      const solution = solutionOf(check.id, { ...inputs, [across.id]: value }, turn);
      if (solution === undefined) return;
      rows.push({ value, odds: solution?.odds ?? null, meanRolls: solution?.meanRolls });
    } while (rows.length < values.length && performance.now() < end);
    if (rows.length < values.length) return (nextTurn = setTimeout(turn));
    find("table", section).replaceChildren(...comparisonParts(state, rows));
    section.setAttribute("aria-busy", false);
  })();
}

function comparedResults(check, rows) {
  const results = [
    ...new Set(rows.flatMap(({ odds }) => (odds ?? []).map(({ result }) => result))),
  ];
  if (!isNumeric(check)) return results;
  return results.length > MOST_NUMBER_COLUMNS ? [] : results.sort((a, b) => a - b);
}

function comparisonParts({ check, inputs, across, view }, rows) {
  const results = comparedResults(check, rows);
  const sign = isNumeric(check) ? { exactly: "", at_least: "\u2265", at_most: "\u2264" }[view] : "";
  const repeats = rows.some(({ meanRolls }) => meanRolls);
  const headings = [
    across.short,
    ...(isNumeric(check) ? [label("odds_mean")] : []),
    ...results.map((result) => sign + write(check.shortResult, result)),
    ...(repeats ? [label("odds_rolls_heading")] : []),
  ];
  const line = ({ value, odds, meanRolls }) =>
    make(
      "tr",
      { "aria-current": value === inputs[across.id] },
      make("th", { scope: "row" }, write(across, value)),
      ...(isNumeric(check) ? [make("td", {}, odds ? writeMean(meanOf(odds)) : "")] : []),
      ...results.map((result) => chanceCell(odds, result, isNumeric(check) ? view : "exactly")),
      ...(repeats ? [make("td", {}, meanRolls ? writeMean(meanRolls) : "")] : []),
    );
  return [
    make(
      "thead",
      {},
      make("tr", {}, ...headings.map((text) => make("th", { scope: "col" }, text))),
    ),
    make("tbody", {}, ...rows.map(line)),
  ];
}

function chanceCell(odds, column, view) {
  if (!odds) return make("td", {});
  const counts = ({ result }) =>
    result === column ||
    (view === "at_least" ? result > column : view === "at_most" && result < column);
  const chance = odds
    .filter(counts)
    .reduce((sum, entry) => sum.plus(entry.chance), odds[0].chance.times(0));
  const cell = make("td", { class: "shaded" }, percent(chance, "dash", "bare"));
  shade(cell, chance);
  return cell;
}
