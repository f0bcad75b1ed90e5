// How much of each budget is spent, beside the controls that spend it. rules/bounds.py finds them.

const isWaived = ({ waivers }, character, row) =>
  waivers.some((formula) => character.compute(formula, row) === true);

const blockOf = (control) => control.closest(".block, .masthead") ?? sheet;

// One box, if a budget is all spent there. Else a strip in each of its blocks, which stays in view.
function placesOfBudget({ fields: ids }) {
  const isEditable = (table) => find("[data-entry]", find("template", table).content);
  const controls = [
    ...findAll("[data-entry]", sheet).filter((control) => ids.includes(cellOf(control).id)),
    ...findAll("[data-list]", sheet).filter((t) => ids.includes(t.dataset.list) && isEditable(t)),
  ];
  const [box, ...others] = new Set(controls.map((each) => each.closest(".stat")));
  if (box && !others.length) return [box.lastElementChild];
  return [...new Set(controls.map(blockOf))].map((block) => {
    const strip = find(":scope > .budgets", block) ?? make("div", { class: "budgets" });
    const title = find(":scope > .title", block);
    if (title) title.after(strip);
    else block.prepend(strip);
    return strip;
  });
}

const budgetLines = budgets.map((budget) =>
  placesOfBudget(budget).map((place) =>
    place.appendChild(make("p", { class: "budget", hidden: "" })),
  ),
);

const amountText = (amount) => (amount === null ? "\u2013" : numbers.write(amount, "decimal", []));

// Returns the budget's state, which is also its class, and the words for what remains.
function balanceOf({ aim }, spent, allowed) {
  if (spent === null || allowed === null) return ["unknown", ""];
  const left = allowed.plus(spent.times(-1));
  const count = amountText(left.size());
  if (left.sign() > 0)
    return ["open", label(aim === "most" ? "builder_left" : "builder_lacking", { count })];
  if (aim === "least") return ["met", ""];
  if (left.sign() < 0) return ["over", label("builder_over", { count })];
  return ["met", label("builder_left", { count })];
}

function showBudgets(character) {
  budgets.forEach((budget, number) => {
    const [spent, allowed] = [budget.spent, budget.allowed].map((each) => character.compute(each));
    const [state, balance] = balanceOf(budget, spent, allowed);
    const amounts = { spent: amountText(spent), allowed: amountText(allowed) };
    const text = label(budget.aim === "least" ? "builder_spent_least" : "builder_spent", amounts);
    const share = state === "unknown" ? 0 : spent.toNumber() / allowed.toNumber() || 0;
    for (const line of budgetLines[number]) {
      line.hidden = isWaived(budget, character, null);
      line.className = `budget ${state}`;
      line.style.setProperty("--share", Math.max(0, Math.min(share, 1)));
      const parts = [make("span", {}, budget.name), make("span", {}, text), make("b", {}, balance)];
      line.replaceChildren(...parts.flatMap((part) => [part, " "]));
    }
  });
}
