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

// The named outcomes as written, then any other results: numbers from the lowest, then ids.
function inOrder(outcomes, results) {
  var others = results.filter(function (result) { return outcomes.indexOf(result) < 0; });
  return outcomes.concat(
    others.sort(function (a, b) {
      return (typeof a === "string") - (typeof b === "string") || (a > b) - (a < b);
    })
  );
}

function makeWorld(checks) {
  var knownOdds = new Table();
  var knownWeights = new Table();
  var allowance = 0;

  function spend(work) {
    allowance -= work;
    if (allowance < 0) throw FAULT;
  }

  function need(formula, names) {
    var value = valueOf(formula, { world: world, names: names, subject: null, row: null });
    if (value === null) throw FAULT;
    return value;
  }

  function weights(check, dice, inputs) {
    var count = need(dice.count, inputs);
    var sides = need(dice.sides, inputs);
    return knownWeights.remember([check.name, dice.name, count, sides].join(), function () {
      spend(diceWork(dice, count, sides) / LIMITS.DICE_STEPS_PER_WORK);
      return diceWeights(dice, count, sides);
    });
  }

  function enumerate(check, inputs) {
    var rolls = check.rolls.map(function (dice) { return weights(check, dice, inputs); });
    var falls = rolls.reduce(function (count, pairs) { return count * pairs.length; }, 1);
    spend(falls * (check.work + LIMITS.RESULT_WORK));
    var names = inputs.copy();
    var results = [];
    var ways = new Table();
    (function fall(index, weight) {
      if (index < rolls.length) {
        rolls[index].forEach(function (pair) {
          names.set(check.rolls[index].name, pair[0]);
          fall(index + 1, integers.multiply(weight, pair[1]));
        });
        return;
      }
      var result = need(check.result, names);
      if (!ways.has(alike(result)) && results.push(result) > LIMITS.CHECK_RESULTS) throw FAULT;
      ways.set(alike(result), integers.add(ways.get(alike(result)) || 0, weight));
    })(0, 1);
    var all = rolls.map(totalWeight).reduce(integers.multiply, 1);
    return inOrder(check.outcomes, results).map(function (result) {
      return { result: result, chance: new Fraction(ways.get(alike(result)) || 0, all) };
    });
  }

  var world = {
    // Every question from outside comes through here, and may take only so much work.
    answer: function (question) {
      allowance = LIMITS.CHECK_WORK;
      return orNull(question);
    },
    spend: spend,
    odds: function (name, inputs) {
      var check = checks.need(name);
      var values = check.inputs.map(function (input) { return inputs.get(input[0]); });
      return knownOdds.remember(JSON.stringify([name, values]), function () {
        return enumerate(check, inputs);
      });
    },
    result: function (check, inputs, totals) {
      var names = inputs.copy();
      check.rolls.forEach(function (dice) { names.set(dice.name, read(totals, dice.name, null)); });
      return need(check.result, names);
    },
    roll: function (check, inputs, random) {
      var names = inputs.copy();
      var rolls = check.rolls.map(function (dice) {
        var count = need(dice.count, inputs);
        var rolled = rollDice(dice, count, need(dice.sides, inputs), random || Math.random);
        names.set(dice.name, rolled.total);
        return rolled;
      });
      return { result: need(check.result, names), rolls: rolls };
    }
  };
  return world;
}
"ejected_scripts_rules_checks_js";
