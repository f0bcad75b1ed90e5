// Marks a number that is past its maximum: its track's, or one that a limit of the game sets.

// The lowest of a control's maximums, or null if it has none.
function maximumOf(control, character) {
  const cell = cellOf(control);
  const row = rowOf(control, character);
  if (row === undefined) return null;
  const maxima = ceilings
    .filter((each) => each.id === cell.id && each.of === cell.of && !isWaived(each, character, row))
    .map(({ most }) => character.compute(most, row)?.toNumber());
  const track = control.closest(".track.limited");
  if (track && !control.closest(".slash + *")) maxima.push(limitOf(track));
  const known = maxima.filter((most) => typeof most === "number");
  return known.length ? Math.min(...known) : null;
}

// Null if the value is within every maximum that it has.
function passedMaximum(control, character) {
  const value = numbers.parseDecimal(control.value);
  const most = value === null ? null : maximumOf(control, character);
  return most !== null && value.toNumber() > most ? most : null;
}

function showCeilings(character) {
  for (const note of findAll(".past-note", sheet)) note.remove();
  for (const control of findAll(".numeric > [data-entry]", sheet)) {
    const most = passedMaximum(control, character);
    control.classList.toggle("past", most !== null);
    if (most === null) continue;
    const written = String(most).replace("-", "\u2212").replace(".", labels.decimal_mark);
    const text = label("builder_past", { most: written });
    const box = control.closest(".under, .stat, .track, .line, td") ?? control.parentElement;
    const place = box.closest(".stat")?.lastElementChild ?? box;
    place.append(make("span", { class: "past-note" }, text));
    control.title = text;
  }
}
