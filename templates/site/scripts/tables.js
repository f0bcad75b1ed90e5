// Tables that are wider than the page keep their headers in view as they scroll.
(() => {
  "use strict";
  const MOST_PINNED = 0.6; // of the frame's width

  function rowHeaders(table) {
    const first = table.querySelector('[scope="row"]')?.parentElement;
    const cells = [...(first?.cells ?? [])];
    return cells.slice(0, cells.findLastIndex((cell) => cell.scope === "row") + 1);
  }

  // For each column to pin, how far from the left. The outer ones give way if there is no room.
  function offsets(frame, table) {
    const widths = rowHeaders(table).map((cell) => cell.getBoundingClientRect().width);
    const total = widths.reduce((sum, width) => sum + width, 0);
    let left = Math.min(0, frame.clientWidth * MOST_PINNED - total);
    return widths.map((width) => (left += width) - width);
  }

  function pin(table, lefts) {
    for (const row of table.querySelectorAll("tr:not(.upper, .section)")) {
      lefts.forEach((left, column) => {
        const cell = row.cells[column];
        cell.classList.add("pinned");
        cell.classList.toggle("last", column === lefts.length - 1);
        cell.style.left = `${left}px`;
      });
    }
    for (const cell of table.querySelectorAll(".section th, .upper th")) {
      if (cell.querySelector(".pinned-title")) continue;
      const title = Object.assign(document.createElement("span"), { className: "pinned-title" });
      title.append(...cell.childNodes);
      cell.append(title);
    }
  }

  function showEdges(frame) {
    frame.classList.toggle("moved", frame.scrollLeft > 0);
    frame.classList.toggle("more", frame.scrollWidth - frame.scrollLeft > frame.clientWidth + 2);
    frame.classList.toggle("longer", frame.scrollHeight - frame.scrollTop > frame.clientHeight + 2);
  }

  // A header stays at the top of its frame, which may itself have gone under the bar.
  function lowerHeaders(frames) {
    const bar = document.querySelector(".site-bar")?.getBoundingClientRect().bottom ?? 0;
    const depths = frames.map((frame) => {
      const { top, bottom } = frame.getBoundingClientRect();
      return frame.classList.contains("fits") || top >= bar || bottom < 0 ? "" : `${bar - top}px`;
    });
    frames.forEach((frame, at) => {
      const head = frame.querySelector("thead");
      if (head) head.style.top = depths[at];
    });
  }

  function arrange(frames) {
    // All measuring comes first, so that a page of many tables is laid out once.
    const plans = frames.map((frame) => {
      const table = frame.querySelector("table");
      const fits = table.offsetWidth <= frame.offsetWidth + 1;
      return { frame, table, fits, lefts: fits ? [] : offsets(frame, table) };
    });
    for (const { frame, table, fits, lefts } of plans) {
      frame.classList.toggle("fits", fits);
      frame.tabIndex = fits ? -1 : 0;
      if (!fits) pin(table, lefts);
    }
    frames.forEach(showEdges);
    lowerHeaders(frames);
  }

  const frames = [...document.querySelectorAll(".scroll")].filter((f) => f.querySelector("table"));
  for (const frame of frames) {
    frame.addEventListener("scroll", () => showEdges(frame), { passive: true });
  }
  arrange(frames);
  addEventListener("scroll", () => lowerHeaders(frames), { passive: true });
  addEventListener("resize", () => arrange(frames));
  addEventListener("load", () => document.fonts.ready.then(() => arrange(frames)));
  document.fonts.addEventListener("loadingdone", () => arrange(frames));
})();
