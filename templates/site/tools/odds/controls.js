// The controls of the checks' inputs. A number may go beyond the range that its slider covers.

function showInputs({ check, inputs }, typedIn) {
  for (const group of findAll("[data-check]")) group.hidden = group.dataset.check !== check.id;
  findAll("[data-check]:not([hidden]) [data-input]").forEach((box, index) => {
    const input = check.inputs[index];
    const value = inputs[input.id];
    const [control, slider] = findAll("input, select", box);
    if (input.kind === "boolean") control.checked = value;
    else if (!slider) control.selectedIndex = input.values.indexOf(value);
    else {
      if (control !== typedIn) control.value = write(input, value);
      slider.value = nearestIndex(input.values, value);
      showFault(control, whySenseless(check, inputs, input));
    }
  });
}

function nearestIndex(values, value) {
  const index = values.findIndex((each) => each >= value);
  return index < 0 ? values.length - 1 : index;
}

function showFault(control, message) {
  control.setAttribute("aria-invalid", Boolean(message));
  const fault = find(".fault", control.closest("[data-input]"));
  // An alert is read out again whenever its text is set.
  if (fault.textContent !== message) fault.textContent = message;
}

function readControl(control, input) {
  if (control.type === "checkbox") return control.checked;
  if (control.type === "range") return input.values[control.value];
  return control.type === "text" ? numbers.parse(control.value) : input.values[control.selectedIndex];
}

// Calls change(id, value, control) with each value that is set.
function watchInputs(currentState, change) {
  const inputOf = (control) => {
    const id = control.closest("[data-input]").dataset.input;
    return currentState().check.inputs.find((input) => input.id === id);
  };
  for (const group of findAll("[data-check]")) {
    group.addEventListener("input", ({ target }) => {
      const value = readControl(target, inputOf(target));
      const isUnfinished = /^\s*[+\u2212-]?\s*$/.test(target.value);
      if (value !== null) change(inputOf(target).id, value, target);
      else showFault(target, isUnfinished ? "" : label("odds_not_a_number"));
    });
    // Leaving a field puts back the number that the odds are for.
    group.addEventListener("focusout", ({ target }) => {
      if (target.type === "text") showInputs(currentState());
    });
    onStep(group, (control, by) => {
      const input = inputOf(control);
      change(input.id, withinBounds(input, currentState().inputs[input.id] + by));
    });
  }
}
