// Tables whose results roll on: the counterpart of rules/random_tables.py.

const THROWN_ONCE = { notation: "", terms: [[1, { count: 0, sides: 1, faces: [], drop: 0, offset: 1 }]] };
const oneRollOn = (table) => ({ table, times: THROWN_ONCE });

// Returns {text, steps}, or null if it takes too many rolls. A step is {table, notation, total}.
function finishedResult({ tables, mostRolls }, parts, random) {
  const waiting = [...parts].reverse();
  const steps = [];
  let text = "";
  let rolls = 0;
  while (waiting.length) {
    const part = waiting.pop();
    if (typeof part === "string") text += part;
    else if ("total" in part) steps.push(part);
    else if ("terms" in part) {
      steps.push({ table: null, notation: part.notation, total: throwTotal(part, random) });
      text += withTrueMinus(steps.at(-1).total);
    } else {
      const times = throwTotal(part.times, random);
      if (part.times.notation) steps.push({ table: null, notation: part.times.notation, total: times });
      rolls += Math.max(1, times);
      if (rolls > mostRolls) return null;
      const results = tableResults(tables[part.table], part, times, random);
      while (results.length) waiting.push(results.pop());
    }
  }
  return { text, steps };
}

// A face is [total, weight, result].
function tableResults(table, roll, times, random) {
  const parts = [];
  let faces = table.faces;
  for (let repeat = 0; repeat < times && faces.length; repeat++) {
    const weights = faces.map(([, weight]) => weight);
    const [total, , result] = faces[faces.length === 1 ? 0 : weightedIndex(weights, random)];
    if (repeat) parts.push(roll.joint);
    if (total !== null) parts.push({ table: roll.table, notation: table.notation, total });
    parts.push(...table.results[result]);
    if (roll.distinct) faces = faces.filter((face) => face[2] !== result);
  }
  return parts;
}
