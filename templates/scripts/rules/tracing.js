// What a roll's formulas did, for the explorer to show. A trace is {steps, readings}.
//
// A step is {about, value, steps}: one part of a formula as `describe` gave it, with the steps that
// it took. A reading is {key, value, addends, hasDice, size, fitting}: a number that was taken from
// the dice. Its `addends` add up to it, and it `hasDice` if any die counted towards it. `size` is the
// n of highest(pool, n) and its like, and `fitting` has a [face, counts] for each face that a count
// or a sum could have met.

var looseSteps = [];

// Translated code calls this before a part is computed, and noteInTrace after.
function markTrace() {
  return looseSteps.length;
}

function noteInTrace(mark, about, value) {
  looseSteps.push({ about: about, value: value, steps: looseSteps.splice(mark) });
  return value;
}

function takeSteps() {
  return looseSteps.splice(0);
}

function addendsOf(question, dice, faces, offset) {
  var addends = [];
  dice.forEach(function (die) {
    addends = addends.concat(question.kind === "sum" ? valueOfDie(question, die, faces) : die.faces);
  });
  return question.kind === "total" && offset ? addends.concat(offset) : addends;
}

// `dice` are those behind the reading, and `faces` those that have fallen.
function traceReading(reading, question, roll, rolled, dice, faces, scope) {
  var value = scope.names.get(reading.key);
  var isAdded = ["total", "sum", "highest", "lowest"].indexOf(question.kind) >= 0;
  var asTheyLie = rolled.dice.filter(function (die) { return dice.indexOf(die) >= 0; });
  var addends = isAdded ? addendsOf(question, asTheyLie, faces, rolled.offset) : [];
  var possible = question.kind === "sum" ? poolFaces(handfulsOf(roll, scope)) : [];
  var values = possible.length ? forEachFace(reading.term, possible, roll, scope) : [];
  return {
    key: reading.key,
    value: value,
    addends: addends.length ? addends : [value],
    hasDice: dice.length > 0,
    size: question.size,
    fitting: possible.map(function (face, n) { return [face, Boolean(values[n])]; })
  };
}
