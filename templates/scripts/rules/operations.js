// What translated formulas call: the counterpart of rules/tree.py and rules/lookups.py.

var operations = (function () {
  var RESULT = "$result";
  var longestDenominator;

  function bounded(value) {
    if (!(value instanceof Fraction)) {
      if (typeof value !== "number" || Math.abs(value) > LARGEST) throw FAULT;
      return value + 0;
    }
    if (value.size().compare(LARGEST) > 0) throw FAULT;
    if (typeof value.denominator !== "number") {
      longestDenominator = longestDenominator || integers.power(256, LIMITS.FRACTION_BITS / 8);
      if (fraction(longestDenominator).compare(value.denominator) <= 0) throw FAULT;
    }
    return value;
  }

  function binary(onWholes, onFractions) {
    return function (a, b) {
      a = number(a);
      b = number(b);
      var areWhole = typeof a === "number" && typeof b === "number";
      return bounded(areWhole ? onWholes(a, b) : onFractions(fraction(a), fraction(b)));
    };
  }

  var plus = binary(
    function (a, b) { return a + b; },
    function (a, b) { return a.plus(b); }
  );
  var times = binary(
    function (a, b) { return a * b; },
    function (a, b) { return a.times(b); }
  );
  var divide = binary(integers.divide, function (a, b) { return a.over(b).floor(); });
  var remainder = binary(
    function (a, b) { return integers.subtract(a, integers.multiply(b, integers.divide(a, b))); },
    function (a, b) { return a.plus(b.times(a.over(b).floor()).times(-1)); }
  );
  var compare = binary(
    function (a, b) { return (a > b) - (a < b); },
    function (a, b) { return a.compare(b); }
  );

  function extreme(direction) {
    return function () {
      return Array.prototype.map.call(arguments, number).reduce(function (best, value) {
        return compare(value, best) === direction ? value : best;
      });
    };
  }

  function equal(a, b) {
    return typeof a === "string" || typeof b === "string" ? a === b : compare(a, b) === 0;
  }

  function within(scope, names, row) {
    return { world: scope.world, names: names, subject: scope.subject, row: row };
  }

  function rowNumber(lookup, key) {
    if (typeof key === "boolean") key = lookup.index.has(String(key)) ? String(key) : Number(key);
    return lookup.index.need(key);
  }

  function cell(lookup, key, column) {
    var row = lookup.rows[rowNumber(lookup, key)];
    return row[column === undefined ? 0 : lookup.columns.need(column)];
  }

  function numbered(keys) {
    return new Table(keys.map(function (key, index) { return [key, index]; }));
  }

  function byNonZero(operation) {
    return function (a, b) {
      if (compare(b, 0) === 0) throw FAULT;
      return operation(a, b);
    };
  }

  return {
    plus: plus,
    minus: function (a, b) { return plus(a, times(b, -1)); },
    times: times,
    divide: byNonZero(divide),
    remainder: byNonZero(remainder),
    compare: compare,
    min: extreme(-1),
    max: extreme(1),
    abs: function (a) { return times(a, compare(a, 0)); },
    among: function (value, choices) {
      return choices.some(function (choice) { return equal(value, choice); });
    },
    mark: markTrace,
    noted: noteInTrace,
    blank: function () { throw BLANK; },
    local: function (scope, name) { return filled(scope.names.get(name)); },
    field: function (scope, name) { return filled(scope.subject && scope.subject.value(name)); },
    column: function (scope, name) { return filled(scope.row && scope.row.read(name)); },
    lookup: function (keys, columns, rows) {
      return { index: numbered(keys), columns: numbered(columns), rows: rows };
    },
    cell: function (lookup, key, column) { return filled(cell(lookup, key, column)); },
    fraction: function (numerator, denominator) { return fraction(numerator, denominator); },
    byKey: function (pairs) { return new Table(pairs); },
    entryValue: function (values, key) { return filled(values.get(key)); },
    listed: function (scope, text, field) {
      return filled(scope.subject).items(field).some(function (item) {
        return typeof text === "string" && item.toLowerCase() === text.toLowerCase();
      });
    },
    steps: function (code, ladder, key) {
      var text = String(code).replace(/\u2212/g, "-");
      var letters = text.replace(/^-/, "").match(/[\ud800-\udbff][\udc00-\udfff]|[\s\S]/g) || [];
      var rungs = ladder.rows.map(function (row) { return row[ladder.columns.need("letter")]; });
      var reached = rowNumber(ladder, key);
      var count = letters.filter(function (letter) {
        if (rungs.indexOf(letter) < 0) throw FAULT;
        return rungs.indexOf(letter) <= reached;
      }).length;
      return text.charAt(0) === "-" ? 0 - count : count;
    },
    given: function (scope, operand) {
      return valueOf({ run: operand }, scope) !== null;
    },
    total: function (scope, field, term, work) {
      var rows = filled(scope.subject).rows(field);
      scope.world.spend(rows.length * work);
      var total = rows.reduce(function (sum, row) {
        return sum.plus(number(term(within(scope, scope.names, row))));
      }, fraction(0));
      return bounded(total.denominator === 1 ? total.numerator : total);
    },
    best: function (scope, field, merit, term, work) {
      var rows = filled(scope.subject).rows(field);
      scope.world.spend(rows.length * work);
      var found = rows.reduce(function (best, row) {
        var inner = within(scope, scope.names, row);
        var value = number(merit(inner));
        return best && compare(value, best.value) <= 0 ? best : { scope: inner, value: value };
      }, null);
      return term(filled(found).scope);
    },
    call: function (scope, formula, inputs) {
      return formula(within(scope, new Table(inputs), null));
    },
    meanRolls: function (scope, check, inputs) {
      return bounded(scope.world.solution(check, new Table(inputs)).meanRolls);
    },
    meanOfDice: function (scope, text) {
      var pool = parseSum(String(text)).map(function (dice) {
        return numberedHandful(dice, dice.count, dice.sides);
      });
      var pairs = poolWays(pool, [{ kind: "total" }], scope.world.spend);
      var sum = pairs.reduce(function (total, pair) {
        return integers.add(total, integers.multiply(pair[0][0], pair[1]));
      }, 0);
      return bounded(new Fraction(sum, totalWeight(pairs)));
    },
    fallenDice: function (scope, check, inputs, dice) {
      return scope.world.result(check, new Table(inputs), new Table(dice));
    },
    // The rows of a lookup that have copies, as faces with their ways.
    lookupDice: function (part, lookup, rows) {
      part.faces = rows
        .map(function (row) { return [{ value: row[0], lookup: lookup, cells: row[2] }, row[1]]; })
        .filter(function (pair) { return pair[1]; });
      return part;
    },
    expectation: function (scope, check, inputs, term, work) {
      var inner = within(scope, scope.names.copy(), scope.row);
      var total = fraction(0);
      var odds = scope.world.solution(check, new Table(inputs)).odds;
      scope.world.spend(odds.length * (work + LIMITS.RESULT_WORK));
      odds.forEach(function (entry) {
        if (!entry.chance.sign()) return;
        inner.names.set(RESULT, entry.result);
        var value = number(term(inner));
        if (value !== 0) total = total.plus(entry.chance.times(value));
      });
      return bounded(total);
    }
  };
})();
