// The controls that choose the heroes and the foes.

// A longer list is slow to draw, and nobody reads it.
const MOST_LISTED = 100;

function layOutHeroes() {
  for (const [id, heroes] of [["built", cast.built], ["samples", offered.samples]]) {
    const boxes = heroes.map((hero) =>
      make("label", {}, make("input", { type: "checkbox", value: hero.id }), make("span", {}, hero.name)),
    );
    find(".choices", byId(id)).replaceChildren(...boxes);
    byId(id).hidden = !heroes.length;
  }
  byId("to-builder").hidden = !plan || cast.built.length > 0;
}

function showHeroes(state) {
  for (const box of findAll("input", byId("heroes"))) box.checked = state.heroes.includes(box.value);
}

// A copy of one of the page's templates, with a name in the labels of its controls.
function stamped(id, name) {
  const copy = byId(id).content.firstElementChild.cloneNode(true);
  for (const control of findAll("[aria-label]", copy)) {
    control.setAttribute("aria-label", control.getAttribute("aria-label").replace("{name}", () => name));
  }
  return copy;
}

function layOutFoes(state) {
  const rows = state.foes.map(({ id }, at) => {
    const { name, isSquad } = cast.byId.get(id);
    const row = stamped(isSquad ? "squad-row" : "foe-row", name);
    find(".name", row).textContent = name;
    // The order matters most when attacks go at the first enemy standing.
    find("[data-raise]", row).hidden = !at || state.targets !== "focus";
    row.dataset.row = at;
    return row;
  });
  byId("foes").replaceChildren(...rows);
  byId("clear").hidden = !rows.length;
}

function showCounts(state, typedIn) {
  for (const input of findAll("input", byId("foes"))) {
    if (input !== typedIn) input.value = state.foes[input.closest("li").dataset.row][input.name];
    input.setAttribute("aria-invalid", false);
  }
}

// Those whose names, in any of the game's languages, have every word that is typed.
function showShelves() {
  const words = SearchWords.fold(byId("search").value).split(/\s+/);
  const fits = (fighter) => {
    fighter.folded ??= SearchWords.fold([fighter.name, ...(fighter.also ?? [])].join(" "));
    return words.every((word) => fighter.folded.includes(word));
  };
  const offer = ({ id, name }) => make("button", { type: "button", tabindex: -1, "data-add": id }, name);
  let found = 0;
  const shelves = cast.shelves.flatMap(({ title, fighters }) => {
    const fitting = fighters.filter(fits);
    const listed = fitting.slice(0, Math.max(0, MOST_LISTED - found));
    const heading = make("p", { class: "hint", "aria-hidden": true }, title);
    found += fitting.length;
    return listed.length ? make("div", { role: "group", "aria-label": title }, heading, ...listed.map(offer)) : [];
  });
  byId("shelves").replaceChildren(...shelves);
  byId("shelves").scrollTop = 0;
  // The list is one stop for the Tab key, and the arrow keys move within it.
  find("button", byId("shelves"))?.setAttribute("tabindex", 0);
  const more = found > MOST_LISTED ? label("planner_more", { count: found - MOST_LISTED }) : "";
  byId("found").textContent = found ? more : label("planner_none_found");
}

function moveInShelves(event) {
  const by = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
  const stops = [byId("search"), ...findAll("button", byId("shelves"))];
  if (!by || (event.target === stops[0] && event.key !== "ArrowDown")) return;
  event.preventDefault();
  stops[stops.indexOf(event.target) + by]?.focus();
}
