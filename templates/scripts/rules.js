// A game's rules in plain ES5, with the same results as Python. generator/game/scripts.py joins this
// file with rules/*.js as runtime_script(), which defines one global, RulepressRules; then
//
//   var game = <rules_script(rules, {name: formula})>;
//
// A value is a whole number, a boolean, a string, a fraction, or null. Null is a blank, and also
// any fault: a division by zero, an unknown name, too many dice. Nothing here throws.
// A fraction has toString() ("1/6", "0") and toNumber(). Inputs, names and entries are plain
// objects; in them undefined, null and "" are blanks, and take the default if there is one.
//
//   game.odds(check, inputs)            [{result, chance}], in Python's order
//   game.solve(check, inputs, effort)   {odds, meanRolls}; undefined if that takes more than
//                                       `effort`, which is optional, and counted like work
//   game.result(check, inputs, totals)  the result when each roll has this total: {roll: 7}
//   game.dice(check, inputs)            for each roll, the kinds of dice that it first rolls:
//                                       [{count, sides, faces, lookup, isDrawn}]
//   game.roll(check, inputs, random)    {result, rolls: [{name, total, offset, dice}]};
//                                       a die is {faces, total, earlier, kind, kept, counted},
//                                       with several faces if it exploded, and `earlier` totals if
//                                       it was rolled again. A check that repeats also has turns:
//                                       [{rolls, state}]. random is like Math.random. If the game
//                                       was translated with `describe`, a roll or a turn also has
//                                       a `trace`, as rules/tracing.js tells
//   game.isDice(text)                   whether a field of the type `dice` may hold this
//   game.source, RulepressRules.source  the functions that make these again, as in a worker
//   game.random(seed)                   a function like Math.random, with Python's numbers
//   game.compute(name, names)           one of the extra formulas, without a character. Here and
//                                       below, `names` may instead have a Table's methods
//   game.step(name, names, throwCheck)  one of a fight's, as {value}, so that null is only a fault.
//                                       throwCheck(check, [[input, value]]) gives a roll's result
//   game.character(entries)             entries by field id, with arrays for lists and rows;
//                                       one under a derived id overrides it
//     .value(id)                        a field or a derived value
//     .derived(), .overrides()          {id: value}
//     .rows(field)                      an array; row.value(id) is a column, written or derived,
//                                       and row.isTaken(id) says that a chosen entry gives it
//     .breaches()                       [{limit, field, row}]; field and row (from 0) may be null
//     .limits(), .judge(limit)          each as {about: its breach}; {holds, blank: {field, column}}
//     .blankBehind(evaluate)            the blank for which evaluate() gives null, or null
//     .compute(name, row, names)        an extra formula; row, one of rows(), and names are optional
//   game.numbers(decimalMark)           also RulepressRules.numbers; as generator/game/text/numbers.py
//     .write(value, kind, formatWords)  "" for null
//     .plural(count, forms, language, whole)
//     .parse(text)                      a whole number however its sign is typed, or null
//     .parseDecimal(text)               a fraction, or null; .typeDecimal(value) is its inverse

function makeGame(define) {
  var data = define(operations);
  var checks = byName(data.checks);
  var formulas = byName(data.formulas);
  var world = makeWorld(checks);

  function evaluate(name, subject, row, names, throwCheck) {
    var table = names && typeof names.get === "function" ? names : readNames(names);
    var scope = { world: world, names: table, subject: subject, row: row, throwCheck: throwCheck };
    return valueOf(formulas.need(name), scope);
  }

  function compute(name, subject, row, names) {
    return world.answer(function () { return evaluate(name, subject, row, names); });
  }

  // Runs `use` on a check and its inputs, with their defaults filled in.
  function onCheck(use) {
    return function (name, given, extra) {
      return world.answer(function () {
        var check = checks.need(name);
        return use(check, completeInputs(check, given), extra);
      });
    };
  }

  return {
    odds: onCheck(function (check, inputs) {
      return world.solution(check.name, inputs).odds.map(function (entry) {
        return { result: entry.result, chance: entry.chance };
      });
    }),
    solve: function (name, given, effort) {
      return world.answer(function () {
        return world.solution(name, completeInputs(checks.need(name), given));
      }, effort);
    },
    result: onCheck(function (check, inputs, totals) {
      check.rolls.forEach(function (roll) { inputs.set(roll.name, read(totals, roll.name, null)); });
      return world.result(check.name, inputs, new Table());
    }),
    source: define,
    random: seededRandom,
    isDice: function (text) {
      return Boolean(world.answer(function () { return parseSum(String(text)); }));
    },
    dice: onCheck(world.firstDice),
    roll: onCheck(world.roll),
    compute: function (name, names) {
      return compute(name, null, null, names);
    },
    step: function (name, names, throwCheck) {
      return world.answer(function () {
        return { value: evaluate(name, null, null, names, throwCheck) };
      }, Infinity);
    },
    character: function (entries) {
      return makeCharacter(data, world, entries, compute);
    },
    numbers: makeNumbers
  };
}
