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
      showFault(control, false);
    }
  });
}

function nearestIndex(values, value) {
  const index = values.findIndex((each) => each >= value);
  return index < 0 ? values.length - 1 : index;
}

function showFault(control, isFaulty) {
  control.setAttribute("aria-invalid", isFaulty);
  const fault = find(".fault", control.closest("[data-input]"));
  fault.textContent = isFaulty ? label("odds_not_a_number") : "";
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
      if (value !== null) change(inputOf(target).id, value, target);
      else showFault(target, !/^\s*[+\u2212-]?\s*$/.test(target.value));
    });
    // Leaving a field puts back the number that the odds are for.
    group.addEventListener("focusout", ({ target }) => {
      if (target.type === "text") showInputs(currentState());
    });
    onStep(group, (control, by) => {
      const { id } = inputOf(control);
      change(id, currentState().inputs[id] + by);
    });
  }
}
"ejected_site_tools_odds_controls_js";
