// The character builder. `games` and `plan` come from generator/documents/site/tools/builder.py.

const byId = (id) => find(`#builder-${id}`);
const nameEntry = findAll("[data-entry]", sheet).find((entry) => cellOf(entry).id === "name");

// The record that the sheet shows, and its text then.
let shown = {};

function tell(...sentences) {
  byId("notice").replaceChildren(...sentences.map((text) => make("p", {}, text)));
}

function showCharacter(typedIn) {
  const entries = entriesOf(store.current);
  const character = game.character(entries);
  showValues(character, typedIn);
  // Ceilings and awaited blanks both explain themselves in a title.
  for (const each of findAll("[data-entry], [data-shows]", sheet)) each.removeAttribute("title");
  showBudgets(character);
  showCeilings(character);
  showWaiting(character, entries);
  showWarnings(store.current);
  shown = { record: store.current, text: JSON.stringify(store.current) };
}

function showNames() {
  const namesakes = new Map();
  const options = store.records.map((record) => {
    let name = nameOf(record);
    if (isLost(record)) name = label("builder_lost_name", { name });
    const number = namesakes.set(name, (namesakes.get(name) ?? 0) + 1).get(name);
    return make("option", {}, number > 1 ? `${name} (${number})` : name);
  });
  byId("character").replaceChildren(...options);
  byId("character").selectedIndex = store.at;
  showIfLost();
  rememberTab();
}

function showAll() {
  layOutLists();
  showRemovedRows();
  showUnused(() => {
    rearranged();
    (find("#builder-kept button") ?? nameEntry).focus();
  });
  showCharacter();
}

function keep() {
  const isKept = store.keep();
  byId("storage").textContent = label(isKept ? "builder_storage" : "builder_no_storage");
  byId("storage").setAttribute("role", isKept ? "note" : "alert");
  showStore();
}

// The sheet is laid out again only if another tab has changed it, as that loses the caret.
function showStore() {
  if (shown.record !== store.current || shown.text !== JSON.stringify(store.current)) {
    removedRows = [];
    showAll();
  }
  showNames();
}

function edited(control, typedIn) {
  holdStill(control, () => {
    showCharacter(typedIn);
    keep();
  });
}

function rearranged() {
  tell();
  showAll();
  keep();
}

function addCharacter(record) {
  store.add([record]);
  rearranged();
  nameEntry.focus();
}

const actions = {
  new: () => addCharacter(newRecord()),
  duplicate() {
    const copy = readRecord(parseWhole(JSON.stringify(store.current)));
    copy.name = label("builder_copy_name", { name: nameOf(copy) });
    addCharacter(copy);
  },
  delete() {
    const question = label("builder_confirm_delete", { name: nameOf(store.current) });
    if (!isBlank(store.current) && !confirm(question)) return;
    store.removeCurrent();
    if (store.records.every(isBlank)) store.others = {};
    rearranged();
  },
  load: () => byId("file").click(),
  save: () => tell(...saveFile()),
  print: () => print(),
};
for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);

byId("character").addEventListener("change", ({ target }) => {
  store.select(target.selectedIndex);
  rearranged();
});
byId("file").addEventListener("change", async ({ target }) => {
  const reports = [];
  for (const file of target.files) reports.push((await loadFile(file)).join(" "));
  target.value = "";
  rearranged();
  tell(...reports);
});

sheet.addEventListener("input", ({ target }) => {
  readEntry(target);
  edited(target, target);
});
sheet.addEventListener("focusout", ({ target }) => {
  if (target.matches("input.number")) showEntry(target, false);
});
sheet.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add]")) addRow(find("[data-list]", target.closest(".block")));
  if (target.matches("[data-remove]")) removeRow(target.closest("[data-item]"));
});
sheet.addEventListener("keydown", (event) => {
  const isOneLine =
    event.target.matches("textarea") && fieldOf(cellOf(event.target)).type !== "long_text";
  if (isOneLine && event.key === "Enter" && !event.isComposing) event.preventDefault();
});
onStep(sheet, (entry, by) => {
  stepEntry(entry, by);
  edited(entry);
});

// Another tab has changed the characters.
function catchUp() {
  if (store.recall()) keep();
  else showStore();
}
addEventListener("storage", ({ key }) => key === STORAGE_KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
addEventListener("beforeprint", () => (byId("warnings").open = true));

store.recall();
returnToTab();
showStore();
byId("warnings").open = matchMedia("(min-width: 50rem)").matches;
find(".builder").hidden = false;
