// A roll of a check, drawn as generator/typesetting/drawing/dice.py draws dice.

const MOST_REMEMBERED = 12;
const MOST_TURNS_SHOWN = 20;
const MOST_REROLLS_SHOWN = 3;
const plainNumber = (value, ...format) => numbers.write(value, "number", format);
let earlierResults = [];

const lookupOf = (roll, kind) => roll.lookups.find(([id]) => id === kind.lookup)[1];

// A check that is like another may inherit a roll that it has no use for.
function isInUse({ readings }, index) {
  return !readings.length || readings.some(({ roll }) => roll === index);
}

function diceName(roll, kind) {
  if (kind.lookup) {
    const name = lookupOf(roll, kind).name;
    return kind.count === 1 ? name : `${name} \u00d7${kind.count}`;
  }
  const faces = kind.faces.map((face) => plainNumber(face)).join(", ");
  const custom = String(kind.faces) === "-1,0,1" ? "F" : `{${faces}}`;
  return `${kind.count === 1 ? "" : kind.count}${labels.die}${faces ? custom : kind.sides}`;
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

function drawDie(roll, { faces, earlier, kind, kept, counted }) {
  const names = kind.lookup && new Map(lookupOf(roll, kind).faces);
  const nameOf = (face) => (names ? names.get(face) : plainNumber(face));
  const drawn = faces.map((face) =>
    names
      ? make("span", { class: kind.isDrawn ? "card" : "symbols", "data-face": face }, nameOf(face))
      : drawFace(face, kind.sides, kind.sides === 6 && !kind.faces.length),
  );
  const status = !kept ? "dropped" : counted ? "" : "unused";
  let said = faces.map(nameOf).join(" + ");
  if (earlier.length) {
    const before = earlier.slice(-MOST_REROLLS_SHOWN).map(nameOf).join(", ");
    said = label("odds_rerolled", { face: said, earlier: before });
    drawn.unshift(make("s", {}, before));
  }
  if (status) drawn.push(make("small", {}, label(`odds_die_${status}`)));
  const name = status ? label("odds_dropped", { face: said }) : said;
  return make("span", { class: `die ${status}`, role: "img", "aria-label": name, title: name }, ...drawn);
}

function drawRoll(roll, rolled) {
  return make(
    "div",
    { class: "roll", "data-roll-name": rolled.name, "data-total": rolled.total ?? "" },
    make("span", { class: "hint" }, roll.name),
    ...rolled.dice.map((die) => drawDie(roll, die)),
  );
}

// One roll of all the dice with its sums, and for a check that repeats, the state that it leaves.
function drawTurn(check, { rolls, trace, state = [] }) {
  const parts = state.map((value, n) => `${check.state[n].name}: ${write(check.state[n], value)}`);
  return make(
    "div",
    { class: "rolls" },
    ...rolls.flatMap((each, n) => (isInUse(check, n) ? drawRoll(check.rolls[n], each) : [])),
    drawWorking(check, trace),
    ...(parts.length ? [make("p", { class: "state" }, parts.join(" \u00b7 "))] : []),
  );
}

function drawTurns(check, turns) {
  const skipped = turns.length - MOST_TURNS_SHOWN;
  const drawn = turns.slice(-MOST_TURNS_SHOWN).map((turn) => drawTurn(check, turn));
  if (skipped <= 0) return drawn;
  return [make("p", { class: "hint" }, label("odds_more_rolls", { count: skipped })), ...drawn];
}

// On a phone the dice land below the screen. If they are many, the outcome matters most.
function bringIntoView(tray) {
  for (const part of [tray, tray.lastElementChild]) part.scrollIntoView({ block: "nearest" });
}

function rollCheck({ check, inputs }) {
  const tray = find("#odds-rolled");
  const rolled = game.roll(check.id, inputs);
  if (!rolled) return tray.replaceChildren(label("odds_endless"));
  const { result, turns = [rolled] } = rolled;
  const name = write(check.result, result);
  const note = check.notes.find(([id]) => id === result)?.[1] ?? "";
  tray.replaceChildren(
    ...drawTurns(check, turns),
    make(
      "p",
      { class: "outcome", "data-result": result },
      make("span", { class: "hint" }, isNumeric(check) ? `${label("odds_result")} ` : ""),
      make("strong", {}, name),
      " ",
      make("span", { class: "hint" }, note),
    ),
  );
  bringIntoView(tray);
  replay(tray);
  markResult(result);
  const earlier = label("odds_earlier", { results: earlierResults.join(", ") });
  find("#odds-history").textContent = earlierResults.length ? earlier : "";
  earlierResults = [name, ...earlierResults].slice(0, MOST_REMEMBERED);
}

// A roll belongs to the inputs that it was made with, so it goes when they change.
function resetDice({ check, inputs }, canRoll) {
  const button = find("#odds-roll");
  const rolls = canRoll ? game.dice(check.id, inputs) : [];
  const kinds = rolls.flatMap((own, n) =>
    isInUse(check, n) ? own.map((kind) => [check.rolls[n], kind]) : [],
  );
  const some = kinds.filter(([, kind]) => kind.count);
  const dice = (some.length ? some : kinds).map(([roll, kind]) => diceName(roll, kind));
  const toRoll = kinds.some(([, kind]) => kind.lookup) ? "odds_roll_named" : "odds_roll";
  const verb = kinds.every(([, kind]) => kind.isDrawn) ? "odds_draw" : toRoll;
  button.hidden = !dice.length;
  button.textContent = label(verb, { dice: dice.join(", ") });
  earlierResults = [];
  for (const id of ["rolled", "history"]) find(`#odds-${id}`).replaceChildren();
}
