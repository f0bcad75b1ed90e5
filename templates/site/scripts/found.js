// Marks what a search has led to. search-tables.js writes the address:
// its fragment names a table, a chart or a row, and `rows`, `columns` or `label` say what else.
(() => {
  "use strict";

  /** The cells of a row in some of the table's columns, unless a cell from above shifts them. */
  function cellsIn(row, columns, width) {
    const cells = [...row.cells].flatMap((cell) => Array(cell.colSpan).fill(cell));
    return cells.length === width ? columns.map((column) => cells[column]).filter(Boolean) : [];
  }

  function markTable(table, target, asked) {
    const numbers = (name) => (asked.get(name)?.match(/\d+/g) ?? []).map(Number);
    const all = [...table.querySelectorAll("tbody tr[id]")];
    const rows = all.includes(target) ? [target, ...numbers("rows").flatMap((row) => all[row - 1] ?? [])] : [];
    const width = [...table.rows[0].cells].reduce((sum, cell) => sum + cell.colSpan, 0);
    const columns = numbers("columns").map((column) => column - 1);
    const cells = (rows.length ? rows : all).flatMap((row) => cellsIn(row, columns, width));
    for (const each of [...rows, ...cells]) each.classList.add("found");
    return cells[0];
  }

  function markLabel(chart, label) {
    // A long label is drawn in several lines.
    const texts = [...chart.querySelectorAll("text")];
    const first = texts.find((text) => text.textContent === label) ?? texts.find((text) => label.startsWith(`${text.textContent} `));
    first?.classList.add("found");
    return first;
  }

  /** Gives the first cell or label that it has marked. */
  function mark() {
    for (const each of document.querySelectorAll(".found")) each.classList.remove("found");
    const target = document.querySelector(":target");
    const figure = target?.closest(".site-text .figure");
    const asked = new URLSearchParams(location.search);
    if (figure?.querySelector("table")) return markTable(figure.querySelector("table"), target, asked);
    if (figure && asked.has("label")) return markLabel(figure, asked.get("label"));
  }

  function show(first) {
    const frame = first.closest(".scroll");
    if (!frame) return first.scrollIntoView({ block: "center" });
    const beyond = first.getBoundingClientRect().right - frame.getBoundingClientRect().right;
    // The frame's edge fades, so the cell is brought well clear of it.
    if (beyond > -30) frame.scrollLeft += beyond + 30;
  }

  function markAndShow(isShown) {
    const first = mark();
    if (first && isShown) show(first);
  }

  // Coming back to a page, the reader is left where they were.
  const isNewVisit = performance.getEntriesByType("navigation")[0]?.type === "navigate";
  // The browser goes on scrolling to the fragment until the page has loaded.
  addEventListener("load", () => document.fonts.ready.then(() => markAndShow(isNewVisit)));
  addEventListener("hashchange", () => markAndShow(true));
  // A link within the page would keep the query, and so mark the same columns of another table.
  document.addEventListener("click", ({ target }) => {
    if (!target.closest('a[href^="#"]') || !document.querySelector(".found")) return;
    history.replaceState(history.state, "", location.pathname + location.hash);
  });
})();
