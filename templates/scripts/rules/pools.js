// The dice and cards of one roll: the counterpart of rules/pools.py.
// A face is {value, lookup, cells}, and a handful's `faces` are pairs of a face and its ways.

var FACE = "$face";

function plainFace(value) {
  return { value: value, lookup: null, cells: [] };
}

function faceKey(face) {
  return typeof face.value + face.value + " " + face.lookup;
}

function needed(formula, scope) {
  var value = valueOf(formula, scope);
  if (value === null) throw FAULT;
  return value;
}

function withNames(scope, names) {
  return { world: scope.world, names: names, subject: null, row: null };
}

function forEachFace(formula, faces, roll, scope) {
  scope.world.spend(faces.length * (formula.work + LIMITS.RESULT_WORK));
  var inner = withNames(scope, scope.names.copy());
  return faces.map(function (face) {
    inner.names.set(FACE, face.value);
    roll.columns.concat(face.cells).forEach(function (cell) {
      inner.names.set(FACE + "." + cell[0], cell[1]);
    });
    return number(needed(formula, inner));
  });
}

// `dice` is null for those of a lookup.
function makeHandful(faces, count, dice, isDrawn) {
  count = Math.max(0, count);
  return {
    faces: faces,
    count: count,
    kept: dice ? keptOf(dice, count) : count,
    keepHighest: !dice || dice.keepHighest,
    offset: dice ? dice.offset : 0,
    isDrawn: isDrawn,
    dice: dice
  };
}

function numberedHandful(dice, count, sides) {
  diceWork(dice, count, sides);
  var faces = oneDie(facesOf(dice, sides), dice.depth).map(function (pair) {
    return [plainFace(pair[0]), pair[1]];
  });
  var handful = makeHandful(faces, count, dice, false);
  handful.sides = sides;
  return handful;
}

function beforeRerolls(part, scope) {
  if (part.text) {
    return parseSum(String(needed(part.text, scope))).map(function (dice) {
      return numberedHandful(dice, dice.count, dice.sides);
    });
  }
  var count = number(needed(part.count, scope));
  if (part.dice) return [numberedHandful(part.dice, count, number(needed(part.sides, scope)))];
  if (part.isDrawn && count > totalWeight(part.faces)) throw FAULT;
  return [makeHandful(part.faces, count, null, part.isDrawn)];
}

// Each reroll spreads the ways of the faces that fit over all the faces again.
function afterRerolls(faces, again, times) {
  var standing = faces.filter(function (_, index) { return !again[index]; });
  if (times === null) {
    if (!standing.length) throw FAULT;
    return standing;
  }
  var all = totalWeight(faces);
  var rerolled = integers.subtract(all, totalWeight(standing));
  var stands = 1;
  var returns = 1;
  for (var time = 0; time < times; time++) {
    returns = integers.multiply(returns, rerolled);
    stands = integers.add(integers.multiply(stands, all), returns);
  }
  return faces.map(function (pair, index) {
    return [pair[0], integers.multiply(pair[1], again[index] ? returns : stands)];
  });
}

function handfulsOf(roll, scope) {
  var pool = [];
  roll.parts.forEach(function (part) {
    beforeRerolls(part, scope).forEach(function (handful) {
      pool.push(handful);
      if (!part.reroll) return;
      var faces = handful.faces.map(function (pair) { return pair[0]; });
      var again = forEachFace(part.reroll, faces, roll, scope);
      handful.rerolls = { faces: handful.faces, again: again, times: part.times };
      handful.faces = afterRerolls(handful.faces, again, part.times);
    });
  });
  if (sumOf(pool, "count") > LIMITS.DICE_COUNT) throw FAULT;
  return pool;
}

// Dice that have fallen already. All of them count.
function fallenHandfuls(faces, offset) {
  var rest = makeHandful([], 0, null, false);
  rest.offset = offset;
  return faces.map(function (face) { return makeHandful([[face, 1]], 1, null, false); }).concat(rest);
}

// `values` lists all of a pool's dice, or those that are kept.
function givenHandfuls(pool, values) {
  var size = values.length === sumOf(pool, "count") ? "count" : "kept";
  if (values.length !== sumOf(pool, size)) throw FAULT;
  var rest = values.map(alike);
  var kept = [];
  pool.forEach(function (handful) {
    var faces = new Table(handful.faces.map(function (pair) { return [pair[0].value, pair[0]]; }));
    var shown = rest.splice(0, handful[size]).sort(compareResults);
    if (handful.keepHighest) shown.reverse();
    kept = kept.concat(shown.map(faces.need, faces).slice(0, handful.kept));
  });
  return fallenHandfuls(kept, sumOf(pool, "offset"));
}

function sumOf(items, key) {
  return items.reduce(function (sum, item) { return sum + item[key]; }, 0);
}
