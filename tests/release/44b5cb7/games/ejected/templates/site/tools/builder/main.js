// The character builder. `games` and `plan` come from generator/site/tools/builder.py.

const byId = (id) => find(`#builder-${id}`);
const nameEntry = findAll("[data-entry]", sheet).find((entry) => cellOf(entry).id === "name");

function tell(...sentences) {
  byId("notice").replaceChildren(...sentences.map((text) => make("p", {}, text)));
}

function showCharacter(typedIn) {
  showValues(game.character(entriesOf(store.current)), typedIn);
  showWarnings(store.current);
  showNames();
}

function showNames() {
  const namesakes = new Map();
  const options = store.records.map(nameOf).map((name) => {
    const number = namesakes.set(name, (namesakes.get(name) ?? 0) + 1).get(name);
    return make("option", {}, number > 1 ? `${name} (${number})` : name);
  });
  byId("character").replaceChildren(...options);
  byId("character").selectedIndex = store.at;
}

function showAll() {
  layOutLists();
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
}

function edited(typedIn) {
  showCharacter(typedIn);
  keep();
}

function rearranged() {
  tell();
  showAll();
  keep();
}

function changeList(button) {
  const table = find("[data-list]", button.closest(".block"));
  const field = fields.get(table.dataset.list);
  const row = button.closest("[data-item]");
  if (row) store.current[field.id].splice(row.dataset.item, 1);
  else store.current[field.id].push(newItem(field));
  rearranged();
  (row
    ? find("[data-add]", table.closest(".block"))
    : find(".own tr:last-child [data-entry]", table)
  ).focus();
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
  save() {
    // A roster with a nameless character is refused as a whole.
    const nameless = store.records.findIndex(
      (record) => isWorthSaving(record) && isBlank(record.name),
    );
    if (nameless < 0) return tell(...saveFile());
    store.select(nameless);
    rearranged();
    tell(label("builder_needs_name"));
    nameEntry.focus();
  },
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
  edited(target);
});
sheet.addEventListener("focusout", ({ target }) => {
  if (target.matches("input.number")) showEntry(target, false);
});
sheet.addEventListener("click", ({ target }) => {
  if (target.matches("[data-add], [data-remove]")) changeList(target);
});
sheet.addEventListener("keydown", (event) => {
  const isOneLine =
    event.target.matches("textarea") && fieldOf(cellOf(event.target)).type !== "long_text";
  if (isOneLine && event.key === "Enter" && !event.isComposing) event.preventDefault();
});
onStep(sheet, (entry, by) => {
  stepEntry(entry, by);
  edited();
});

// Another tab has changed the characters. This one follows, or its next edit would undo that.
function catchUp() {
  const at = store.at;
  store.recall();
  store.select(at);
  showAll();
}
addEventListener("storage", ({ key }) => key === STORAGE_KEY && catchUp());
addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
addEventListener("beforeprint", () => (byId("warnings").open = true));

store.recall();
showAll();
byId("warnings").open = matchMedia("(min-width: 50rem)").matches;
find(".builder").hidden = false;
"ejected_site_tools_builder_main_js";
