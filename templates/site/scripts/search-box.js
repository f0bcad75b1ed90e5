// The search box: it loads the indexes when first used, lists results, and takes the keyboard.
(() => {
  "use strict";
  const BATCH = 30;
  const box = document.querySelector(".site-search");
  if (!box) return;
  const input = box.querySelector("input");
  const panel = box.querySelector(".site-results");
  const status = panel.querySelector('[role="status"]');
  const list = panel.querySelector('[role="listbox"]');
  const waiting = Object.assign(element("p", [siteLabels.search_loading]), { className: "site-loading", hidden: true });
  const memory = new SearchHistory((query) => {
    if (query === undefined) return setOpen(false);
    input.value = query;
    setOpen(true);
    search();
  });
  let loading;
  let hits = [];
  let chosen = -1;

  function loadBook({ folder, name }) {
    return new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${folder}assets/search-index.js`;
      script.onload = () => resolve({ folder, name, index: new SearchIndex(script.searchIndex) });
      script.onerror = reject;
      document.head.append(script);
    });
  }

  /** The books, or nothing if they cannot be loaded now. */
  function books() {
    if (loading) return loading;
    showWaiting(true);
    loading = Promise.all(JSON.parse(box.dataset.indexes).map(loadBook))
      .catch(() => (loading = undefined))
      .finally(() => showWaiting(false));
    return loading;
  }

  function showWaiting(isWaiting) {
    waiting.hidden = !isWaiting;
    status.textContent = "";
    showResults();
  }

  function element(tag, pieces) {
    const made = document.createElement(tag);
    made.append(...pieces.map((piece, at) => (at % 2 ? element("mark", [piece]) : piece)));
    return made;
  }

  function option(hit, position) {
    const { book, passage, terms } = hit;
    const link = document.createElement("a");
    link.href = book.folder + (hit.href ?? passage.href);
    if (passage.download) link.download = passage.download;
    Object.assign(link, { id: `rulepress-result-${position}`, lang: book.index.language, tabIndex: -1 });
    link.setAttribute("role", "option");
    link.append(
      element("small", [[book.name, passage.trail].filter(Boolean).join(" › ")]),
      element("b", book.index.pieces(passage.title, terms)),
      element("span", book.index.pieces(book.index.excerpt(hit), terms)),
    );
    return link;
  }

  function listMore() {
    const from = list.children.length;
    list.append(...hits.slice(from, from + BATCH).map((hit, at) => option(hit, from + at)));
  }

  function choose(position) {
    list.children[chosen]?.removeAttribute("aria-selected");
    input.removeAttribute("aria-activedescendant");
    chosen = position;
    if (chosen >= list.children.length) listMore();
    const link = list.children[chosen];
    if (!link) return;
    link.setAttribute("aria-selected", "true");
    input.setAttribute("aria-activedescendant", link.id);
    link.scrollIntoView({ block: "nearest" });
  }

  function showResults() {
    status.hidden = !input.value.trim() || !status.textContent;
    panel.hidden = !box.classList.contains("open") || (status.hidden && waiting.hidden);
    list.hidden = !hits.length;
    input.setAttribute("aria-expanded", !panel.hidden && !list.hidden);
  }

  // Losing the focus does not close it, as that is also how a phone puts its keyboard away.
  function setOpen(open) {
    box.classList.toggle("open", open);
    box.parentElement.classList.toggle("searching", open);
    if (open) memory.opened();
    else memory.closed();
    if (!open) input.blur();
    choose(-1);
    showResults();
  }

  async function search() {
    const loaded = await books();
    const query = input.value.trim();
    const all = (loaded ?? []).flatMap((book) => book.index.find(query).map((hit) => ({ ...hit, book })));
    all.sort((a, b) => a.missing - b.missing || b.score - a.score);
    hits = all.filter((hit) => hit.missing === all[0].missing);
    choose(-1);
    list.replaceChildren();
    listMore();
    const { found, nothing, failed } = box.dataset;
    status.textContent = hits.length ? found.replace("{count}", hits.length) : loaded ? nothing : failed;
    showResults();
    panel.scrollTop = 0;
  }

  waiting.setAttribute("aria-live", "polite");
  panel.prepend(waiting);
  input.addEventListener("focus", () => {
    // The last query is offered again, selected, so that typing replaces it.
    if (!box.classList.contains("open")) {
      input.value ||= memory.query;
      input.select();
    }
    setOpen(true);
    search();
  });
  input.addEventListener("mousedown", (event) => {
    if (box.classList.contains("open")) return;
    event.preventDefault(); // The press would put a caret in the place of that selection.
    input.focus();
  });
  input.addEventListener("input", () => {
    memory.query = input.value;
    search();
  });
  for (const type of ["click", "focusin"]) {
    document.addEventListener(type, (event) => {
      const isClosing = type === "click" || !event.target.matches(".site-search-close");
      if (isClosing && !box.contains(event.target)) setOpen(false);
    });
  }
  input.addEventListener("keydown", async (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) {
      event.preventDefault();
      choose(Math.max(-1, Math.min(hits.length - 1, chosen + step)));
    } else if (event.key === "Enter") {
      if (chosen < 0) await search();
      list.children[Math.max(0, chosen)]?.click();
    } else if (event.key === "Escape") {
      event.preventDefault();
      setOpen(false);
    }
  });
  list.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!link.download) memory.leave(input.value);
    setOpen(false);
  });
  panel.addEventListener("scroll", () => {
    if (panel.scrollTop + 2 * panel.clientHeight > panel.scrollHeight) listMore();
  });
  document.addEventListener("keydown", (event) => {
    const isTyping = event.target.closest("input, textarea, select, [contenteditable]");
    const isHeld = event.ctrlKey || event.metaKey;
    if (isHeld ? event.code === "KeyK" : event.key === "/" && !isTyping) {
      event.preventDefault();
      input.focus();
      input.select();
    }
  });
})();
