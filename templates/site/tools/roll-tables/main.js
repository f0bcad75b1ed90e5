// Puts a button over each roll table. `randomTables` and `tableCells` come from
// generator/documents/site/tools/roll_tables.py.

const MOST_STEPS_SHOWN = 24;

// Tints the rows and cells that came up, in whichever tables are on this page.
function markRolled(steps) {
  for (const marked of findAll("table[data-roll] .rolled")) marked.classList.remove("rolled");
  for (const { table, total } of steps) {
    const place = tableCells[table];
    const element = place && find(`table[data-table="${place.number}"]`);
    for (const number of (element && place.rows[total]) || []) {
      const row = findAll("tr[data-totals]", element)[number];
      (place.column === null ? row : row.cells[place.column]).classList.add("rolled");
    }
  }
}

// Such as "2d6: 7 · Gems, d4: 2", so that the reader can follow how a result came about.
function workings(steps, own) {
  const shown = steps.slice(0, MOST_STEPS_SHOWN).map(({ table, notation, total }) => {
    const title = table === null ? "" : randomTables.tables[table].title;
    const name = title && title !== own.title ? `${title}, ${notation}` : notation;
    return `${name}:\u00a0${withTrueMinus(total)}`;
  });
  return [...shown, ...(shown.length < steps.length ? ["\u2026"] : [])].join(" \u00b7 ");
}

function showResult(status, own, rolled) {
  if (!rolled) return status.replaceChildren(label("roll_tables_endless"));
  const text = make("span", { class: "result" });
  // The book's own writer has made this HTML, and has escaped every word of it.
  text.innerHTML = rolled.text;
  const total = own.notation ? [make("b", {}, withTrueMinus(rolled.steps[0].total)), " "] : [];
  const more = rolled.steps.length > 1 ? [" ", make("small", {}, workings(rolled.steps, own))] : [];
  status.replaceChildren(...total, text, ...more);
}

function addRoller(table) {
  const place = Number(table.dataset.table) - 1;
  const own = randomTables.tables[place];
  if (!own) return;
  const key = own.notation ? "roll_tables_roll" : "roll_tables_apart";
  const name = label(key, { dice: table.dataset.dice });
  const button = make("button", { type: "button", class: "primary" }, name);
  const status = make("p", { role: "status" });
  button.addEventListener("click", () => {
    const rolled = finishedResult(randomTables, [oneRollOn(place)], Math.random);
    markRolled(rolled?.steps ?? []);
    showResult(status, own, rolled);
    replay(status);
  });
  const frame = table.closest(".scroll") ?? table;
  frame.before(make("div", { class: "tool roller" }, button, status));
}

const href = document.currentScript.src.replace(/\.js(\?.*)?$/, ".css$1");
document.head.append(make("link", { rel: "stylesheet", href }));
findAll("table[data-roll]").forEach(addRoller);
