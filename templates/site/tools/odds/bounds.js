// Inputs that make no sense, such as a squad of -1. They get no odds and no roll.

function withinBounds({ min, max }, value) {
  return Math.min(max ?? Infinity, Math.max(min ?? -Infinity, value));
}

// A message, or "" if the input's value makes sense.
function whySenseless(check, inputs, input) {
  if (input.options.length) return "";
  const value = inputs[input.id];
  const bound = write(input, withinBounds(input, value));
  if (value < (input.min ?? value)) return label("odds_too_low", { bound });
  if (value > (input.max ?? value)) return label("odds_too_high", { bound });
  return takesDiceBelowNone(check, inputs, input) ? label("odds_negative_dice") : "";
}

// This holds in a game that states no bounds too. The rules may themselves take away more dice than
// there are, so only a negative value that they do not list is blamed.
function takesDiceBelowNone(check, inputs, { id, values: [lowest], min }) {
  if (min !== null || inputs[id] >= Math.min(0, lowest)) return false;
  return check.diceCounts.some((formula) => {
    const count = game.compute(formula, inputs);
    return count < 0 && count < game.compute(formula, { ...inputs, [id]: lowest });
  });
}

function senselessInputs(check, inputs) {
  return check.inputs.filter((input) => whySenseless(check, inputs, input));
}
