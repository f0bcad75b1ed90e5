// A check's odds and results: the counterpart of rules/engine.py.

function completeInputs(check, given) {
  var defaults = new Table(check.inputs);
  Object.keys(given || {}).forEach(function (name) { defaults.need(name); });
  return new Table(
    check.inputs.map(function (input) {
      return [input[0], filled(read(given, input[0], input[1]))];
    })
  );
}

// As results, true and 1 are the same.
function alike(result) {
  return typeof result === "boolean" ? Number(result) : result;
}

// Numbers from the lowest, then ids.
function compareResults(a, b) {
  return (typeof a === "string") - (typeof b === "string") || (a > b) - (a < b);
}

// The named outcomes as written, then any other results.
function inOrder(outcomes, entries) {
  var chances = new Table(entries.map(function (each) { return [alike(each.result), each.chance]; }));
  var others = entries
    .map(function (entry) { return entry.result; })
    .filter(function (result) { return outcomes.indexOf(result) < 0; });
  return outcomes.concat(others.sort(compareResults)).map(function (result) {
    return { result: result, chance: chances.get(alike(result)) || fraction(0) };
  });
}

function makeWorld(checks) {
  var solutions = new Table();
  var knownSpreads = new Table();
  var allowance = 0;
  var patience = Infinity;
  var leeway = Infinity;

  // `effort` is for what takes longer here than its work says.
  function spend(work, effort) {
    allowance -= work;
    patience -= work + (effort || 0);
    leeway -= effort || 0;
    if (allowance < 0 || leeway < 0) throw FAULT;
    if (patience < 0) throw TOO_SLOW;
  }

  function scopeOf(names) {
    return { world: world, names: names, subject: null, row: null };
  }

  function chances(check, names, read) {
    var scope = scopeOf(names);
    var pools = new Table(check.rolls.map(function (roll) { return [roll.name, handfulsOf(roll, scope)]; }));
    return makeFalls(check, scope, pools, knownSpreads).chances(read);
  }

  function solve(check, inputs) {
    if (!check.repetition) return { entries: chances(check, inputs.copy(), needed.bind(null, check.result)) };
    return solveRepetition(firstState(check, scopeOf(inputs)), function (state) {
      return chances(check, namesInState(check, inputs, state), afterRoll.bind(null, check));
    }, spend);
  }

  function solution(name, inputs) {
    var check = checks.need(name);
    var values = check.inputs.map(function (input) { return inputs.get(input[0]); });
    return solutions.remember(JSON.stringify([name, values]), function () {
      var solved = solve(check, inputs);
      return { odds: inOrder(check.outcomes, solved.entries), meanRolls: solved.meanRolls || null };
    });
  }

  function firstNames(check, inputs) {
    return check.repetition ? namesInState(check, inputs, firstState(check, scopeOf(inputs))) : inputs.copy();
  }

  function rollUntilEnd(check, inputs, random) {
    var names = firstNames(check, inputs);
    var turns = [];
    while (turns.length < LIMITS.ROLLS_IN_A_ROW) {
      var turn = rollAll(check, scopeOf(names), afterRoll.bind(null, check.traced || check), random);
      turns.push({ rolls: turn.rolls, state: turn.outcome.values, trace: turn.trace });
      if (turn.outcome.result !== undefined) return { result: turn.outcome.result, rolls: turn.rolls, turns: turns };
      names = namesInState(check, inputs, turn.outcome);
    }
    throw FAULT;
  }

  var world = {
    // Every question from outside comes through here, and may take only so much work.
    answer: function (question, mostEffort) {
      allowance = LIMITS.CHECK_WORK;
      patience = mostEffort || Infinity;
      // One who names no effort is waiting for the answer, and gets a blank sooner than a freeze.
      leeway = mostEffort ? Infinity : LIMITS.FRACTION_EFFORT;
      return orNull(question);
    },
    spend: spend,
    solution: solution,
    // `dice` has the faces of some rolls, and `names` the inputs and the others' totals.
    result: function (name, names, dice) {
      var check = checks.need(name);
      var listed = check.rolls.filter(function (roll) { return dice.has(roll.name); });
      var pools = new Table(
        listed.map(function (roll) {
          return [roll.name, givenHandfuls(handfulsOf(roll, scopeOf(names)), dice.get(roll.name))];
        })
      );
      var falls = makeFalls(check, scopeOf(names), pools, knownSpreads);
      return falls.chances(needed.bind(null, check.result))[0].result;
    },
    firstDice: function (check, inputs) {
      var scope = scopeOf(firstNames(check, inputs));
      return check.rolls.map(function (roll) { return handfulsOf(roll, scope).map(describeHandful); });
    },
    roll: function (check, inputs, random) {
      if (check.repetition) return rollUntilEnd(check, inputs, random || Math.random);
      var read = needed.bind(null, (check.traced || check).result);
      var rolled = rollAll(check, scopeOf(inputs.copy()), read, random || Math.random);
      return { result: rolled.outcome, rolls: rolled.rolls, trace: rolled.trace };
    }
  };
  return world;
}
