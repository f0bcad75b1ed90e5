// A check that rolls again until it ends: the counterpart of rules/repetition.py.

// A state has `values`, and an end has a `result`.
function stateOf(values) {
  return { key: "state" + JSON.stringify(values.map(alike)), values: values };
}

function firstState(check, scope) {
  return stateOf(check.repetition.start.map(function (each) { return needed(each, scope); }));
}

function namesInState(check, inputs, state) {
  var names = inputs.copy();
  check.repetition.start.forEach(function (each, n) { names.set(each.name, state.values[n]); });
  return names;
}

// Where one fall of the dice leads. An end has the `values` that it ended with, too.
function afterRoll(check, scope) {
  var repetition = check.repetition;
  var after = withNames(scope, scope.names.copy());
  repetition.next.forEach(function (each) { after.names.set(each.name, needed(each, scope)); });
  var values = repetition.start.map(function (each) { return after.names.get(each.name); });
  if (!needed(repetition.until, after)) return stateOf(values);
  var result = needed(check.result, after);
  return { key: "end" + JSON.stringify(alike(result)), result: result, values: values };
}

// `leadsTo` gives [{result, chance}] for a state, where each result is a state or an end.
function solveRepetition(start, leadsTo, spend) {
  var ROLLS = "rolls";
  var entrance = {};
  var states = [start];
  var targets = {};
  var rows = {};
  var sources = {};

  function link(source, row, key, chance) {
    row[key] = chance.plus(row[key] || 0);
    if (key.indexOf("state") === 0) (sources[key] = sources[key] || {})[source] = row;
  }

  function visit(state) {
    var row = (rows[state.key] = {});
    spend(LIMITS.STATE_WORK);
    row[ROLLS] = fraction(1);
    leadsTo(state).forEach(function (entry) {
      var target = entry.result;
      var isNewState = !targets[target.key] && target.result === undefined;
      if (isNewState && states.push(target) > LIMITS.STATES) throw FAULT;
      targets[target.key] = target;
      link(state.key, row, target.key, entry.chance);
    });
  }

  // Whatever led to this state now leads on to where it did.
  function takeOut(state) {
    var row = rows[state.key];
    var leaving = fraction(1).plus(fraction(row[state.key] || 0).times(-1));
    if (!leaving.sign()) throw FAULT;
    var onward = Object.keys(row).filter(function (key) { return key !== state.key; });
    Object.keys(row).forEach(function (key) {
      if (sources[key]) delete sources[key][state.key];
    });
    Object.keys(sources[state.key]).forEach(function (source) {
      var earlier = sources[state.key][source];
      var share = earlier[state.key].over(leaving);
      delete earlier[state.key];
      // Long fractions take far longer to add here than in Python.
      var digits = integers.text(share.denominator).length;
      spend(onward.length * (LIMITS.FRACTION_WORK + digits / 10), onward.length * digits * 10);
      onward.forEach(function (key) { link(source, earlier, key, share.times(row[key])); });
    });
  }

  targets[start.key] = start;
  link("entrance", entrance, start.key, fraction(1));
  for (var i = 0; i < states.length; i++) visit(states[i]);
  states.forEach(takeOut);
  var ends = Object.keys(entrance).filter(function (key) { return key !== ROLLS; });
  return {
    meanRolls: entrance[ROLLS],
    entries: ends.map(function (key) { return { result: targets[key].result, chance: entrance[key] }; })
  };
}
