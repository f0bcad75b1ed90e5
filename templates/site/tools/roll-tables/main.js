// Puts a button over each roll table. generator/book/markup/figures.py marks them up.

function rollTotal(ways) {
  let left = Math.random() * ways.reduce((sum, [, weight]) => sum + weight, 0);
  return (ways.find(([, weight]) => (left -= weight) < 0) ?? ways[ways.length - 1])[0];
}

function rowText(row, headings) {
  const cells = [...row.cells].filter((_, index) => index && headings[index] !== labels.chance);
  return cells
    .map((cell) => cell.textContent.trim())
    .filter(Boolean)
    .join(" \u00b7 ");
}

function addRoller(table) {
  const ways = JSON.parse(table.dataset.roll);
  const headings = [...table.rows[0].cells].map((cell) => cell.textContent.trim());
  const rows = findAll("tr[data-totals]", table);
  const name = label("roll_tables_roll", { dice: table.dataset.dice });
  const button = make("button", { type: "button", class: "primary" }, name);
  const result = make("p", { role: "status" });
  button.addEventListener("click", () => {
    const total = String(rollTotal(ways));
    const hits = rows.filter((row) => row.dataset.totals.split(" ").includes(total));
    for (const row of rows) row.classList.toggle("rolled", hits.includes(row));
    const texts = hits.map((row) => rowText(row, headings));
    const text = hits.length ? texts.join(" / ") : label("roll_tables_gap");
    result.replaceChildren(
      make("b", {}, total.replace("-", "\u2212")),
      " ",
      make("span", {}, text),
    );
    replay(result);
  });
  const frame = table.closest(".scroll") ?? table;
  frame.before(make("div", { class: "tool roller" }, button, result));
}

const href = document.currentScript.src.replace(/\.js(\?.*)?$/, ".css$1");
document.head.append(make("link", { rel: "stylesheet", href }));
findAll("table[data-roll]").forEach(addRoller);
