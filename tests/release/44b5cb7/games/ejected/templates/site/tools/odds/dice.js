// A roll of a check, drawn as generator/drawing/dice.py draws dice.

const MOST_REMEMBERED = 12;
const plainNumber = (value, ...format) => numbers.write(value, "number", format);
let earlierResults = [];

function diceName(roll, inputs) {
  const count = game.compute(roll.count, inputs);
  const faces = roll.faces.map((face) => plainNumber(face)).join(", ");
  const custom = String(roll.faces) === "-1,0,1" ? "F" : `{${faces}}`;
  return `${count === 1 ? "" : count}${labels.die}${faces ? custom : game.compute(roll.sides, inputs)}`;
}

function drawFace(face, sides, hasPips) {
  const text = plainNumber(face);
  const size = Math.min(sides === 4 ? 18 : 22, 48 / text.length);
  return make(
    "svg",
    { viewBox: "-24 -24 48 48", "aria-hidden": true, "data-face": face },
    make("path", { class: "outline", d: shapes.outlines[sides] ?? shapes.outlines[6] }),
    hasPips
      ? make("path", { d: shapes.pips[face - 1] })
      : make("text", { "font-size": size, y: size * 0.35 }, text),
  );
}

function drawRoll(roll, rolled, inputs) {
  const sides = game.compute(roll.sides, inputs);
  const dice = rolled.dice.map(({ faces, kept }) => {
    const said = faces.map((face) => plainNumber(face)).join(" + ");
    const name = kept ? said : label("odds_dropped", { face: said });
    const drawn = faces.map((face) => drawFace(face, sides, sides === 6 && !roll.faces.length));
    return make(
      "span",
      { class: kept ? "die" : "die dropped", role: "img", "aria-label": name },
      ...drawn,
    );
  });
  const offset = rolled.offset ? `${plainNumber(rolled.offset, "signed")} ` : "";
  const isOneFace = rolled.dice.length === 1 && rolled.dice[0].faces.length === 1 && !offset;
  return make(
    "div",
    { class: "roll", "data-roll-name": rolled.name, "data-total": rolled.total },
    make("span", { class: "hint" }, roll.name),
    ...dice,
    make("b", {}, isOneFace ? "" : `${offset}= ${plainNumber(rolled.total)}`),
  );
}

function rollCheck({ check, inputs }) {
  const { result, rolls } = game.roll(check.id, inputs);
  const name = write(check.result, result);
  const note = check.notes.find(([id]) => id === result)?.[1] ?? "";
  const tray = find("#odds-rolled");
  tray.replaceChildren(
    make(
      "div",
      { class: "rolls" },
      ...rolls.map((each, n) => drawRoll(check.rolls[n], each, inputs)),
    ),
    make(
      "p",
      { class: "outcome", "data-result": result },
      make("span", { class: "hint" }, isNumeric(check) ? `${label("odds_result")} ` : ""),
      make("strong", {}, name),
      " ",
      make("span", { class: "hint" }, note),
    ),
  );
  replay(tray);
  markResult(result);
  const earlier = label("odds_earlier", { results: earlierResults.join(", ") });
  find("#odds-history").textContent = earlierResults.length ? earlier : "";
  earlierResults = [name, ...earlierResults].slice(0, MOST_REMEMBERED);
}

// A roll belongs to the inputs that it was made with, so it goes when they change.
function resetDice({ check, inputs }, canRoll) {
  const button = find("#odds-roll");
  const dice = canRoll ? check.rolls.map((roll) => diceName(roll, inputs)) : [];
  button.hidden = !dice.length;
  button.textContent = label("odds_roll", { dice: dice.join(", ") });
  earlierResults = [];
  for (const id of ["rolled", "history"]) find(`#odds-${id}`).replaceChildren();
}
"ejected_site_tools_odds_dice_js";
