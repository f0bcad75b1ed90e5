// The character that this tab is on, which it keeps through a reload and another tab's changes.

const TAB_KEY = `rulepress:tab:${plan.system}`;

const isLost = (record) => isDeleted(record) && !isBlank(record);

// The record goes with its id, so that the tab can still show one that is deleted meanwhile.
function rememberTab() {
  const { current, records } = store;
  const kept = { id: stampOf(current).id, record: current, isAlone: records.length === 1 };
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(kept));
  } catch {
    // The browser allows no storage, which the store reports.
  }
}

function returnToTab() {
  let kept;
  try {
    kept = parseWhole(sessionStorage.getItem(TAB_KEY));
  } catch {
    // A tab that can remember nothing starts on the character that was chosen last.
  }
  if (!kept) return;
  const at = store.records.findIndex((record) => stampOf(record).id === kept.id);
  if (at >= 0) return store.select(at);
  const record = stampAs(readRecord(kept.record), { id: kept.id, edited: 0 });
  if (isLost(record)) store.select(store.records.push(record) - 1);
  else if (isBlank(record) && !kept.isAlone) store.add([record]);
}

const lostNotice = make("div", { id: "builder-lost", class: "lost", role: "alert" });
sheet.before(lostNotice);

function showIfLost() {
  const { current } = store;
  if (!isLost(current)) return lostNotice.replaceChildren();
  const text = label("builder_lost", { name: nameOf(current) });
  if (lostNotice.firstChild?.textContent === text) return;
  const button = answerButton("builder_bring_back", () => {
    revive(current);
    rearranged();
  });
  lostNotice.replaceChildren(make("p", {}, text), button);
}
