// Values to words and back. `wording` comes from generator/site/tools/wording.py.

const numbers = game.numbers(labels.decimal_mark);

function write(wording, value) {
  const option = wording.options.find(([key]) => key === value);
  return option ? option[1] : numbers.write(value, wording.kind, wording.format);
}

// Tints a cell by the chance in it.
function shade(cell, chance) {
  cell.style.setProperty("--share", chance === null ? 0 : chance.toNumber());
}

// Calls step(input, 1 or -1) for the buttons beside a number, and for the arrow keys in it.
function onStep(within, step) {
  within.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-step]");
    if (button) step(find("input", button.closest(".stepper")), Number(button.dataset.step));
  });
  within.addEventListener("keydown", (event) => {
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!by || !event.target.matches("input.number")) return;
    event.preventDefault();
    step(event.target, by);
  });
}
"ejected_site_tools_common_values_js";
