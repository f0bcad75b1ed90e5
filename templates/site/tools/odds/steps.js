// Which of a roll's terms get a line, in what order, and what each was held against.

const isNumber = ({ value }) => typeof value === "number";

// Whether it is a reading that several dice add up to. A count is taken in at a glance.
function isSpelt({ kind, question }) {
  return kind === "dice" && !["count", "all"].includes(question.kind) && question.addends.length > 1;
}

// What a lookup was read by. Of a key that cannot be printed, that is what led to the key.
function sourcesOf({ operands }) {
  const rolled = operands.filter((each) => each.isRolled);
  return rolled.flatMap((each) => (isNumber(each) || each.wording ? [each] : sourcesOf(each)));
}

// [{term, range, rivals}], each after those that it needs.
function stepsOf({ results, tests, readings }) {
  const steps = [];
  const [shown, mentioned] = [new Set(), new Set()];

  // Shows how a term came about, if there is anything to that.
  function explain(term) {
    mentioned.add(term);
    if (term.kind === "given" || (term.kind === "dice" && !isSpelt(term))) return;
    if (isNumber(term)) show(term);
    else if (term.kind !== "test") sourcesOf(term).forEach(explain);
  }

  function show(term) {
    if (shown.has(term)) return;
    shown.add(term);
    const own = tests.filter(({ subject, bound }) => subject === term && bound);
    const rivals = [...new Set(own.map(({ bound }) => bound).filter((bound) => !bound.isFixed))];
    const isLookedUp = term.kind === "other" || term.kind === "outcome";
    (isLookedUp ? sourcesOf(term) : term.operands).forEach((operand, n) => {
      // A sum spells out the dice that it adds. Those that it takes away are added up first.
      if (operand.kind === "dice" && term.signs?.[n] > 0) mentioned.add(operand);
      else explain(operand);
    });
    rivals.forEach(explain);
    if (!isNumber(term) && !term.wording) return;
    steps.push({ term, range: rangeOf(term, own.filter(({ bound }) => bound.isFixed)), rivals });
  }

  // "Not a 2, and not a 3" is not worth a line, if the dice are in a sum anyway.
  for (const { subject, bound, holds } of tests) {
    if (subject.kind !== "dice" || holds || bound?.isFixed === false) show(subject);
  }
  for (const { term, isState } of results) {
    // The state is written out below the roll, so its mere counting is left out.
    const takesDice = term.kind === "dice" || term.operands.some((each) => each.isRolled && isNumber(each));
    if (!isState || takesDice) explain(term);
  }
  // Dice that counted in some other way come first, so that the sum that decides stays last.
  const deciding = steps.splice(0);
  readings.filter((term) => !mentioned.has(term) && term.question.hasDice).forEach(show);
  return [...steps, ...deciding];
}

// The lowest and the highest number that would have met the same fixed bounds in the same way.
function rangeOf({ value }, tests) {
  let [low, high] = [-Infinity, Infinity];
  const excluded = new Set();
  for (const { operator, bound } of tests) {
    const number = Number(bound.value);
    const firstAbove = operator === "<" || operator === ">=" ? number : number + 1;
    if (operator === "==" && number === value) return [value, value];
    if (operator === "==") excluded.add(number);
    else if (value >= firstAbove) low = Math.max(low, firstAbove);
    else high = Math.min(high, firstAbove - 1);
  }
  while (excluded.has(low)) low++;
  while (excluded.has(high)) high--;
  return [low, high];
}
