// One check's odds as a table of bars.

const isNumeric = (check) => check.result.kind === "number";
const percent = (chance, ...format) => numbers.write(chance, "chance", ["decimal", ...format]);
const writeMean = (mean) => numbers.write(mean, "mean", ["decimal"]);

function meanOf(odds) {
  return odds.map(({ result, chance }) => chance.times(result)).reduce((a, b) => a.plus(b));
}

function inView(odds, view) {
  if (view === "exactly") return odds;
  const turned = (list) => (view === "at_least" ? [...list].reverse() : list);
  let sum = 0;
  return turned(
    turned(odds).map(({ result, chance }) => ({ result, chance: (sum = chance.plus(sum)) })),
  );
}

function statistics(check, odds) {
  const mean = meanOf(odds);
  const squares = odds.map(
    ({ result, chance }) => (result - mean.toNumber()) ** 2 * chance.toNumber(),
  );
  const deviation = Math.sqrt(squares.reduce((a, b) => a + b));
  const [lowest, highest] = [odds[0], odds[odds.length - 1]].map(({ result }) =>
    write(check.result, result),
  );
  return [
    [label("odds_mean"), writeMean(mean)],
    [label("odds_deviation"), deviation.toFixed(2).replace(".", labels.decimal_mark)],
    [label("odds_range"), `${lowest}\u2026${highest}`],
  ].map(([name, text]) => make("span", {}, `${name} `, make("b", {}, text), " "));
}

function chartRow(check, { result, chance }, fullBar) {
  const bar = make("div", { class: "bar" });
  bar.style.width = chance.sign() ? `max(2px, ${(100 * chance.toNumber()) / fullBar}%)` : "0";
  return make(
    "tr",
    { "data-result": result, class: chance.sign() ? "" : "impossible" },
    make("th", { scope: "row" }, make("span", {}, write(check.result, result))),
    make("td", { class: "track" }, make("div", {}, bar)),
    make("td", { class: "percent" }, percent(chance)),
    make("td", { class: "fraction" }, make("span", {}, String(chance))),
  );
}

function whyNoOdds(check, inputs) {
  const names = senselessInputs(check, inputs).map(({ name }) => name);
  return names.length ? label("odds_senseless", { inputs: names.join(", ") }) : label("odds_none");
}

// `odds` is null if these inputs have none.
function showChart({ check, inputs, view }, odds) {
  const [chart, summary, views] = ["chart", "summary", "views"].map((id) => find(`#odds-${id}`));
  chart.hidden = !odds;
  chart.classList.toggle("numeric", isNumeric(check));
  views.hidden = !odds || !isNumeric(check);
  find(`[value="${view}"]`, views).checked = true;
  summary.className = !odds ? "fault" : isNumeric(check) ? "statistics" : "unseen";
  if (!odds) return summary.replaceChildren(whyNoOdds(check, inputs));

  const shown = isNumeric(check) ? inView(odds, view) : odds;
  // Many small chances would be slivers, so numbers are drawn against the likeliest.
  const likeliest = shown.reduce((most, { chance }) => Math.max(most, chance.toNumber()), 0);
  const body = make("tbody", {});
  for (const entry of shown) body.append(chartRow(check, entry, isNumeric(check) ? likeliest : 1));
  chart.tBodies[0].replaceWith(body);

  const spoken = ({ result, chance }) => `${write(check.result, result)} ${percent(chance)}`;
  if (isNumeric(check)) summary.replaceChildren(...statistics(check, odds));
  else summary.replaceChildren(odds.map(spoken).join("; "));
}

function markResult(result) {
  for (const row of find("#odds-chart").tBodies[0].rows) {
    row.classList.toggle("rolled", row.dataset.result === String(result));
  }
}
