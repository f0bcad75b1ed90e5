// A kind's list: searched, filtered and sorted as its address says, with entries that open.
// Each entry's `data-values` come from generator/documents/site/list_fields.py.
(() => {
  "use strict";
  const form = document.querySelector(".list-controls");
  const table = document.querySelector("table.list");
  if (!form || !table) return;
  const [status, panel, filterButton, clearButton, openButton] = [
    '[role="status"]', ".list-filters", ".list-filter-button", ".list-clear", ".list-open-all",
  ].map((selector) => form.querySelector(selector));
  const [search, order] = ["q", "sort"].map((name) => form.querySelector(`[name="${name}"]`));
  const controls = [...form.querySelectorAll("[name]")];
  const entries = [...table.tBodies].map((body, position) => ({
    body,
    link: body.querySelector("a"),
    values: { ...JSON.parse(body.dataset.values), name: [position] },
  }));
  let sortedBy = "";

  // The words of an entry without the names of its values, which every entry has.
  function wordsOf(entry) {
    if (entry.words !== undefined) return entry.words;
    const copy = entry.body.cloneNode(true);
    for (const label of copy.querySelectorAll(".stats th, .profile-line > b")) label.remove();
    for (const part of copy.querySelectorAll("th, td, p, li, br")) part.after(" ");
    return (entry.words = SearchWords.fold(copy.textContent));
  }

  // A word that no entry has may be another form of one that some have, so it loses its ending.
  function typedWords() {
    return SearchWords.split(search.value).map(([typed]) => {
      const word = SearchWords.fold(typed);
      const stems = [0, 1, 2, 3].map((cut) => word.slice(0, Math.max(4, word.length - cut)));
      return stems.find((stem) => entries.some((entry) => wordsOf(entry).includes(stem))) ?? word;
    });
  }

  /** The number in a box, or null. What is no number is marked, and filters nothing. */
  function numberIn(input) {
    const text = input.value.replace(/\s/g, "").replace(",", ".").replace("\u2212", "-");
    const isNumber = /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text);
    input.setAttribute("aria-invalid", !isNumber && !/^[-+.]?$/.test(text));
    return isNumber ? Number(text) : null;
  }

  /** A test of an entry for each filter that is set. */
  function filters() {
    return [...panel.querySelectorAll("fieldset")].flatMap((set) => {
      const valueOf = (entry) => entry.values[set.dataset.field][1];
      const ticked = [...set.querySelectorAll(":checked")].map((box) => box.value);
      if (ticked.length) return (entry) => valueOf(entry).some((key) => ticked.includes(key));
      const [from = null, to = null] = [...set.querySelectorAll('[type="text"]')].map(numberIn);
      if (from === null && to === null) return [];
      return (entry) => {
        const value = valueOf(entry);
        return value !== null && value >= (from ?? -Infinity) && value <= (to ?? Infinity);
      };
    });
  }

  // Blanks come last either way, and equals stay in the order of their names.
  function sort() {
    const [field, direction] = [order.value.replace("-", "") || "name", order.value[0] === "-" ? -1 : 1];
    for (const button of table.querySelectorAll("[data-sort]")) {
      const way = direction < 0 ? "descending" : "ascending";
      if (button.dataset.sort === field) button.parentElement.setAttribute("aria-sort", way);
      else button.parentElement.removeAttribute("aria-sort");
    }
    if (order.value === sortedBy) return;
    sortedBy = order.value;
    const rank = (entry) => direction * (entry.values[field][0] ?? direction * entries.length);
    table.append(...[...entries].sort((a, b) => rank(a) - rank(b)).map((entry) => entry.body));
  }

  /** `kept` is an entry that a link has led to, which is shown whatever the filters say. */
  function show(kept) {
    const [words, tests] = [typedWords(), filters()];
    for (const entry of entries) {
      const isFound = words.every((word) => wordsOf(entry).includes(word));
      entry.body.hidden = entry !== kept && !(isFound && tests.every((test) => test(entry)));
    }
    sort();
    const count = shown().length;
    const counted = status.dataset.shown.replace("{count}", count).replace("{all}", entries.length);
    status.textContent = count ? counted : status.dataset.nothing;
    table.hidden = !count;
    clearButton.hidden = !words.length && !tests.length;
    if (filterButton) filterButton.querySelector("b").textContent = tests.length || "";
    nameOpenButton();
  }

  const shown = () => entries.filter((entry) => !entry.body.hidden);
  const isOpen = (entry) => entry.body.classList.contains("open");

  function setOpen(entry, open) {
    entry.body.classList.toggle("open", open);
    entry.link.setAttribute("aria-expanded", open);
  }

  function nameOpenButton() {
    openButton.hidden = !shown().length;
    openButton.textContent = openButton.dataset[shown().every(isOpen) ? "close" : "open"];
  }

  function showFilters(open) {
    panel.hidden = !open;
    filterButton?.setAttribute("aria-expanded", open);
  }

  const named = () => entries.find((entry) => entry.link.hash === location.hash);

  function writeAddress(entry) {
    const set = controls.filter((each) => (each.type === "checkbox" ? each.checked : each.value));
    const address = new URL(location);
    address.search = new URLSearchParams(set.map((each) => [each.name, each.value]));
    address.hash = entry && !entry.body.hidden ? entry.link.hash : "";
    history.replaceState(null, "", address);
  }

  // What the list does not have, such as a tag in another language, is passed over.
  function readAddress() {
    const wanted = new URLSearchParams(location.search);
    for (const control of controls) {
      if (control.type === "checkbox") control.checked = wanted.getAll(control.name).includes(control.value);
      else control.value = wanted.get(control.name) ?? "";
    }
    if (order.selectedIndex < 0) order.value = "";
    const entry = named();
    if (entry) setOpen(entry, true);
    show(entry);
    if (filters().length) showFilters(true);
    entry?.body.scrollIntoView();
  }

  function changed() {
    show();
    writeAddress(named());
  }

  form.addEventListener("input", changed);
  form.addEventListener("submit", (event) => event.preventDefault());
  filterButton?.addEventListener("click", () => showFilters(panel.hidden));
  clearButton.addEventListener("click", () => {
    const kept = order.value;
    form.reset();
    order.value = kept;
    changed();
    openButton.focus();
  });
  openButton.addEventListener("click", () => {
    const open = !shown().every(isOpen);
    for (const entry of shown()) setOpen(entry, open);
    nameOpenButton();
    writeAddress(open ? named() : undefined);
  });
  table.addEventListener("click", (event) => {
    const field = event.target.closest("[data-sort]")?.dataset.sort;
    if (field) {
      const upwards = field === "name" ? "" : field;
      order.value = order.value === upwards ? `-${field}` : upwards;
      return changed();
    }
    const body = event.target.closest(".list-row")?.parentElement;
    // With a key held, the link opens in another tab, as any link does.
    if (!body || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const entry = entries.find((each) => each.body === body);
    setOpen(entry, !isOpen(entry));
    nameOpenButton();
    writeAddress(isOpen(entry) ? entry : entries.findLast((each) => isOpen(each) && !each.body.hidden));
  });
  // Words that were typed in one language would find nothing in another.
  document.querySelector(".site-bar")?.addEventListener("click", (event) => {
    const link = event.target.closest("a[hreflang]");
    if (!link) return;
    const kept = new URLSearchParams(link.search);
    kept.delete("q");
    link.search = kept;
  });
  // A link to the entry that the address names already changes nothing there.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a");
    if (link?.href === location.href && !link.closest(".list-row")) readAddress();
  });
  addEventListener("hashchange", readAddress);
  for (const entry of entries) setOpen(entry, false);
  readAddress();
})();
