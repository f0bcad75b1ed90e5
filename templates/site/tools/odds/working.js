// The sums behind a roll, as a player would do them: "4 + 3 + 2 = 9", with the parts named below.

const MOST_FACES_NAMED = 4;
const MINUS = "\u2212";
const SIGNS = { "*": " \u00d7 ", "//": " \u00f7 ", "%": " \u00f7 " };
const wholeNumber = (value) => plainNumber(Number(value));
const bracketed = (value) => (value < 0 ? `(${wholeNumber(value)})` : wholeNumber(value));
const valueText = ({ value, wording }) => (wording ? write(wording, value) : wholeNumber(value));

// Such as "1, 5–6" or "Ace, King", or "" if they are too many to say.
function fittingFaces(roll, fitting) {
  const isPlain = fitting.every(([face]) => !face.lookup);
  const faces = isPlain ? [...fitting].sort(([a], [b]) => a.value - b.value) : fitting;
  const runs = [];
  faces.forEach(([face, counts], n) => {
    if (counts && isPlain && faces[n - 1]?.[1]) runs.at(-1)[1] = face;
    else if (counts) runs.push([face]);
  });
  const nameOf = (face) =>
    face.lookup ? new Map(lookupOf(roll, face).faces).get(face.value) : wholeNumber(face.value);
  const names = new Set(runs.map((run) => run.map(nameOf).join(run[0].value < 0 ? "\u2026" : "\u2013")));
  return names.size > MOST_FACES_NAMED ? "" : [...names].join(isPlain ? ", " : " / ");
}

function questionText(roll, { kind, size, fitting, symbols }) {
  if (kind === "count") {
    const faces = fittingFaces(roll, fitting);
    return faces ? label("odds_read_count", { faces }) : label("odds_read_fitting");
  }
  const isFew = (kind === "highest" || kind === "lowest") && size !== 1;
  return symbols || label(`odds_read_${kind}${isFew ? "_few" : ""}`, { size: wholeNumber(size ?? 0) });
}

function nameOfTerm(check, { name, question }, join = (roll, asked) => `${roll} (${asked})`) {
  if (!question) return name;
  const roll = check.rolls[question.roll];
  return question.kind === "total" ? roll.name : join(roll.name, questionText(roll, question));
}

// Each addend is [sign, number]. Adding -2 reads as "- 2", and taking it away as "- (-2)".
function sumText(addends) {
  const texts = addends.map(([sign, number], n) => {
    if (sign < 0) return `${MINUS}${n ? " " : ""}${bracketed(number)}`;
    return n ? `${number < 0 ? MINUS : "+"} ${wholeNumber(Math.abs(number))}` : wholeNumber(number);
  });
  return texts.join(" ");
}

function addendsOfTerm(term, sign = 1) {
  const parts = isSpelt(term) && sign > 0 ? term.question.addends : [term.value];
  return parts.map((number) => [sign, number]);
}

function arithmeticText(term) {
  const { kind, operands, signs } = term;
  const result = valueText(term);
  if (isSpelt(term)) return `${sumText(addendsOfTerm(term))} = ${result}`;
  if (kind === "sum") {
    return `${sumText(operands.flatMap((each, n) => addendsOfTerm(each, signs[n])))} = ${result}`;
  }
  if (kind === "dice" || kind === "outcome") return result;
  if (kind in SIGNS) {
    const [first, second] = operands;
    const done = `${valueText(first)}${SIGNS[kind]}${bracketed(second.value)}`;
    return `${done} ${kind === "%" || isRounded(term) ? "\u2192" : "="} ${result}`;
  }
  const sources = kind === "other" ? sourcesOf(term) : kind === "limit" ? [operands[0]] : operands;
  return `${sources.map(valueText).join(", ")} \u2192 ${result}`;
}

function isRounded({ kind, value, operands: [first, second] }) {
  return kind === "//" && value * second.value !== Number(first.value);
}

// The same line in words, such as "Margin = Roll + Bonus - Defence", or "" if nothing has a name.
function wordsText(check, term) {
  const { kind, operands, signs } = term;
  const own = nameOfTerm(check, term) ?? "";
  const isSpeltOut = kind === "sum" || kind in SIGNS;
  if (!isSpeltOut || !operands.some((each) => nameOfTerm(check, each))) return own;
  const parts = operands.map((each, n) => {
    const sign = kind !== "sum" ? SIGNS[kind] : signs[n] < 0 ? ` ${MINUS} ` : " + ";
    return (n || signs?.[0] < 0 ? sign : "") + (nameOfTerm(check, each) || bracketed(each.value));
  });
  return `${own && `${own} = `}${parts.join("").trim()}`;
}

function boundText(check, bound) {
  const name = !bound.isFixed && nameOfTerm(check, bound, (roll, asked) => `${roll}, ${asked}`);
  return name ? `${valueText(bound)} (${name})` : valueText(bound);
}

function operationRemark(check, term) {
  if (isRounded(term)) return label("odds_sum_rounded");
  if (term.kind === "limit") {
    const [subject, bound] = term.operands;
    const key = subject.value < bound.value ? "odds_sum_floor" : "odds_sum_ceiling";
    return label(key, { bound: boundText(check, bound) });
  }
  const key = { "%": "remainder", abs: "unsigned", min: "min", max: "max" }[term.kind];
  return key ? label(`odds_sum_${key}`) : "";
}

function rangeRemark([low, high]) {
  const said = (key, bound) => label(`odds_sum_${key}`, { bound: wholeNumber(bound) });
  if (low === high) return said("exactly", low);
  if (high === Infinity) return low === -Infinity ? "" : said("at_least", low);
  if (low === -Infinity) return high === -1 ? said("less", 0) : said("at_most", high);
  return label("odds_sum_between", { low: wholeNumber(low), high: wholeNumber(high) });
}

function remarksOf(check, { term, range, rivals }) {
  const against = (rival) => {
    const key = ["less", "equal", "more"][Math.sign(term.value - rival.value) + 1];
    return label(`odds_sum_${key}`, { bound: boundText(check, rival) });
  };
  const remarks = [operationRemark(check, term), term.kind === "limit" ? "" : rangeRemark(range)];
  return [...remarks, ...rivals.map(against)].filter(Boolean).join(", ");
}

function drawStep(check, step) {
  const { term } = step;
  const remarks = remarksOf(check, step);
  // One die that is only read off says no more than its picture.
  if (!remarks && term.question?.kind === "total" && !isSpelt(term)) return [];
  return make(
    "p",
    { class: "step" },
    make("b", { class: "sum" }, arithmeticText(term)),
    " ",
    make("span", { class: "against" }, remarks),
    " ",
    make("span", { class: "hint" }, wordsText(check, term)),
  );
}

function drawWorking(check, trace) {
  const terms = termsOf(check, trace);
  const lines = stepsOf(terms).flatMap((step) => drawStep(check, step));
  // Or else a sum without its modifier would look like a slip.
  if (check.readsInputs && !terms.usedInputs) {
    lines.push(make("p", { class: "alone" }, label("odds_dice_alone")));
  }
  return make("div", { class: "working" }, ...lines);
}
