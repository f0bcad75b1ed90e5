// A roll's trace as terms: its numbers, and how each came about. Every value is the trace's own, and
// nothing is computed again. generator/documents/site/tools/working.py says what each step is.
//
// A term has a `kind`, a `value`, and perhaps a `name` and `operands`. It `isRolled` if it depends on
// the dice, and `isFixed` if it depends on neither them nor the inputs. These are the kinds:
//   given    an input, a constant, or anything else that is not worked out in view
//   dice     a reading of a roll
//   test     whether something holds
//   sum      its operands, each with one of `signs`
//   limit    its first operand, which went beyond its second
//   other    what its operands lead to, as by a lookup
//   outcome  what another check or a named formula calls the dice that it is given
// and the operators *, //, %, abs, min and max.

// A named sum of more parts than this is not spelt out again in each sum that it enters.
const MOST_ADDENDS_REPEATED = 6;
const FLIPPED = { "<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==" };
const isWhole = (value) => ["number", "boolean"].includes(typeof value);

// Returns {results, tests, readings, usedInputs}. `results` are what the check's formulas gave, and
// a test is {subject, operator, bound, holds}, or only the `subject` of a condition.
function termsOf(check, trace) {
  const known = new Map();
  const tests = [];
  let usedInputs = false;

  // A sum that several outcomes each work out is one term.
  function term(kind, value, operands = [], more = {}) {
    const parts = operands.map(({ id }, n) => `${more.signs?.[n] ?? ""}:${id}`);
    if (kind === "sum") parts.sort();
    const key = JSON.stringify([kind, String(value), parts, more.key, more.name, more.isFixed]);
    if (!known.has(key)) {
      const isRolled = operands.some((each) => each.isRolled);
      const isFixed = operands.every((each) => each.isFixed);
      known.set(key, { id: known.size, kind, value, operands, isRolled, isFixed, ...more });
    }
    return known.get(key);
  }

  const readings = new Map(
    trace.readings.map((reading) => {
      const question = { ...check.readings.find(({ key }) => key === reading.key), ...reading };
      const more = { key: reading.key, question, isRolled: true, isFixed: false };
      return [reading.key, term("dice", reading.value, [], more)];
    }),
  );

  function ownName(id, value) {
    if (readings.has(id)) return readings.get(id);
    const named = [...check.inputs, ...check.state].find((each) => each.id === id);
    usedInputs = true;
    return term("given", value, [], { key: id, name: named?.name, isFixed: false });
  }

  function read({ about, value: exact, steps }, names) {
    // A mean that was rounded is a whole number in the form of a fraction.
    const value = exact.denominator === 1 ? exact.toNumber() : exact;
    if (about.is === "local") return names(about.id, value);
    if (about.is === "call") return called(about, value, steps, names);
    if (about.is === "choice") return chosen(steps, names);
    const taken = about.is === "other" ? steps.slice(0, about.operands ?? 0) : steps;
    const operands = taken.map((step) => read(step, names));
    if (about.is === "other") return other(value, operands, about);
    if (about.is === "arithmetic" && !(about.operator in FLIPPED)) {
      return worked(about.operator, value, operands);
    }
    if (about.is === "logic") operands.forEach(tested);
    else operands.slice(1).forEach((each) => compared(operands[0], about.operator ?? "==", each, value));
    return term("test", value, operands, { key: about.operator ?? about.is });
  }

  // The last step is the branch that was taken, and those before it are the conditions.
  function chosen(steps, names) {
    const terms = steps.map((step) => read(step, names));
    terms.slice(0, -1).forEach(tested);
    return terms.at(-1);
  }

  function called({ inputs, name, wording }, value, steps, names) {
    const given = inputs.map(([id, label], n) => [id, namedAs(read(steps[n], names), label)]);
    const passed = new Map(given);
    const result = chosen(steps.slice(inputs.length), (id) => passed.get(id));
    if (!wording) return namedAs(result, name);
    const isRolled = [...passed.values()].some((each) => each.isRolled);
    if (!isRolled) return other(value, [...passed.values()], { name });
    return term("outcome", value, [result], { name, wording, isRolled, isFixed: false });
  }

  // What an author passes to a formula, or gets from one, is a number in its own right.
  function namedAs(found, name) {
    if (found.kind === "given" && name && !found.name) {
      return term("given", found.value, [], { name, isFixed: found.isFixed });
    }
    if (["given", "dice"].includes(found.kind)) return found;
    found.name ||= name;
    found.standsAlone ||= found.isRolled || found.operands.length > MOST_ADDENDS_REPEATED;
    return found;
  }

  function other(value, operands, { name, wording }) {
    if (operands.some((each) => each.isRolled)) {
      return term(wording ? "outcome" : "other", value, operands, { name, wording });
    }
    // A row that an input picks is best known by that input.
    const input = operands.find((each) => !each.isFixed);
    const isPicked = input?.kind === "given";
    return term("given", value, [], { name: isPicked ? input.name : name, isFixed: !input });
  }

  function worked(operator, value, operands) {
    const isPlain = [value, ...operands.map((each) => each.value)].every(isWhole);
    if (!isPlain || operands.every((each) => each.isFixed)) return other(value, operands, {});
    if (operator === "+" || operator === "-") return added(value, operands, operator === "+" ? 1 : -1);
    if (operator === "min" || operator === "max") return extreme(operator, value, operands);
    const toggle = operator === "*" ? operands.findIndex((each) => typeof each.value === "boolean") : -1;
    if (toggle < 0) return term(operator, value, operands);
    // A number times a condition is that number or nothing.
    return operands[toggle].value ? operands[1 - toggle] : term("given", 0);
  }

  function added(value, operands, lastSign) {
    const addends = operands
      .flatMap((operand, n) => {
        const sign = n ? lastSign : 1;
        if (operand.kind !== "sum" || operand.standsAlone) return [[sign, operand]];
        return operand.operands.map((each, m) => [sign * operand.signs[m], each]);
      })
      .filter(([, each]) => each.value || each.name || !each.isFixed);
    if (addends.length === 1 && addends[0][0] > 0) return addends[0][1];
    const signs = addends.map(([sign]) => sign);
    return term("sum", value, addends.map(([, each]) => each), { signs });
  }

  // max(0, damage) is simply the damage, until the limit comes into it.
  function extreme(operator, value, operands) {
    const rolled = operands.filter((each) => each.isRolled);
    const [subject, rival] = rolled.length ? rolled : operands.filter((each) => !each.isFixed);
    if (rival) return term(operator, value, operands);
    const has = (each) => Number(each.value) === value;
    return has(subject) ? subject : term("limit", value, [subject, operands.find(has)]);
  }

  function tested(subject) {
    if (subject.isRolled && subject.kind !== "test") tests.push({ subject });
  }

  function compared(first, operator, second, holds) {
    const [subject, bound] = first.isRolled ? [first, second] : [second, first];
    if (!subject.isRolled || subject.kind === "test") return;
    if (!isWhole(subject.value) || !isWhole(bound.value)) return [subject, bound].forEach(tested);
    tests.push({ subject, operator: first.isRolled ? operator : FLIPPED[operator], bound, holds });
  }

  const results = trace.steps.map((step) => ({ ...step.about, term: read(step, ownName) }));
  return { results, tests, readings: [...readings.values()], usedInputs };
}
