// The ways that a pool can answer a few questions: the counterpart of rules/pool_odds.py.

// A state starts with the answer so far. A group is the dice that show one value.
var FOLDS = {
  highest: function (state, group, size) {
    return [state[0] + group.value * Math.max(0, Math.min(group.dice, size - group.higher))];
  },
  lowest: function (state, group, size) {
    return [state[0] + group.value * Math.max(0, Math.min(group.dice, size - group.lower))];
  },
  largest_set: function (state, group) { return [Math.max(state[0], group.dice)]; },
  set_face: function (state, group) {
    return group.dice > state[1] ? [group.value, group.dice] : state;
  },
  sets: function (state, group, size) {
    return [state[0] + (group.dice >= Math.max(1, size) ? 1 : 0)];
  },
  longest_run: function (state, group) {
    if (!group.dice) return [state[0], 0, 0];
    var length = state[2] === group.value + 1 ? state[1] + 1 : 1;
    return [Math.max(state[0], length), length, group.value];
  }
};

function isFolded(question) { return FOLDS.hasOwnProperty(question.kind); }

function poolFaces(pool) {
  var seen = new Table();
  var faces = [];
  pool.forEach(function (handful) {
    if (!handful.kept) return;
    handful.faces.forEach(function (pair) {
      seen.remember(faceKey(pair[0]), function () { return faces.push(pair[0]); });
    });
  });
  return faces;
}

// Several sums as the digits of one number.
function makeSums(pool, faces, added) {
  var kept = sumOf(pool, "kept");
  var packed = faces.map(function () { return 0; });
  var unit = 1;
  var reaches = added.map(function (question) {
    var values = question.values || faces.map(function (face) { return face.value; });
    var reach = kept * values.reduce(function (most, n) { return Math.max(most, Math.abs(n)); }, 0);
    values.forEach(function (value, index) { packed[index] += value * unit; });
    unit *= 2 * reach + 1;
    return reach;
  });
  if (unit > LARGEST) throw FAULT;
  var byFace = new Table(faces.map(function (face, index) { return [faceKey(face), packed[index]]; }));
  return {
    of: function (face) { return byFace.get(faceKey(face)); },
    unpacked: function (rest) {
      return reaches.map(function (reach) {
        var higher = integers.divide(rest + reach, 2 * reach + 1);
        var total = rest - higher * (2 * reach + 1);
        rest = higher;
        return total + 0;
      });
    }
  };
}

function addedUp(pool, sums, spend) {
  var pairs = [[0, 1]];
  pool.forEach(function (handful) {
    var tally = new Tally();
    handful.faces.forEach(function (pair) { tally.add(sums.of(pair[0]), pair[1]); });
    var die = tally.pairs();
    if (handful.kept === handful.count) {
      for (var n = 0; n < handful.count; n++) pairs = convolved(pairs, die, spend);
      return;
    }
    spend(diceWork(handful.dice, handful.count, handful.sides) / LIMITS.DICE_STEPS_PER_WORK);
    if (handful.keepHighest) die.reverse();
    pairs = convolved(pairs, sumOfBest(die, handful.count, handful.kept), spend);
  });
  return pairs.map(function (pair) { return [[pair[0]], pair[1]]; });
}

// Faces that no question tells apart are of one kind. From the highest, with each handful's ways.
function kindsOf(pool, sums, byValue) {
  var known = new Table();
  var kinds = [];
  pool.forEach(function (handful, index) {
    handful.faces.forEach(function (pair) {
      var kind = { value: byValue ? pair[0].value : 0, adds: sums.of(pair[0]), ways: [] };
      kind = known.remember(typeof kind.value + kind.value + " " + kind.adds, function () {
        kinds.push(kind);
        return kind;
      });
      kind.ways[index] = integers.add(kind.ways[index] || 0, pair[1]);
    });
  });
  return kinds.sort(function (a, b) { return compareResults(b.value, a.value); });
}

// Like states are kept as one, with their ways added up.
function mapStates(states, expand) {
  var known = {};
  var result = [];
  function add(left, packed, waiting, folds, ways) {
    var key = left + " " + packed + " " + waiting + " " + folds;
    if (known[key]) known[key].ways = integers.add(known[key].ways, ways);
    else result.push((known[key] = { left: left, packed: packed, waiting: waiting, folds: folds, ways: ways }));
  }
  states.forEach(function (state) { expand(state, add); });
  return result;
}

// How many of a handful's dice count, among the `shown` highest.
function keptAmong(handful, shown) {
  var dropped = handful.count - handful.kept;
  return handful.keepHighest ? Math.min(shown, handful.kept) : Math.max(0, shown - dropped);
}

function faceByFace(pool, sums, folded, byValue, spend) {
  var kinds = kindsOf(pool, sums, byValue);
  var size = sumOf(pool, "kept");
  var unseen = pool.map(function (handful) { return totalWeight(handful.faces); });
  var start = folded.map(function () { return [0, 0, 0]; });
  var counts = pool.map(function (handful) { return handful.count; });
  var states = [{ left: counts, packed: 0, waiting: 0, folds: start, ways: 1 }];

  // Decides how many of one handful's dice show this kind. Those left after its last kind all do.
  function show(kind, index) {
    var handful = pool[index];
    var own = kind.ways[index];
    unseen[index] = integers.subtract(unseen[index], own);
    states = mapStates(states, function (state, add) {
      var left = state.left[index];
      var before = handful.count - left;
      spend((left + 1) * LIMITS.POOL_STEP_WORK);
      for (var n = 0, ways = 1; n <= left && ways !== 0; n++) {
        if (unseen[index] !== 0 || n === left) {
          var rest = state.left.slice();
          var kept = keptAmong(handful, before + n) - keptAmong(handful, before);
          rest[index] -= n;
          var waiting = folded.length ? state.waiting + kept : 0;
          add(rest, state.packed + kept * kind.adds, waiting, state.folds, integers.multiply(state.ways, ways));
        }
        var more = handful.isDrawn ? own - n : integers.multiply(own, left - n);
        ways = integers.divide(integers.multiply(ways, more), n + 1);
      }
    });
  }

  function fold(value) {
    states = mapStates(states, function (state, add) {
      var seen = pool.reduce(function (sum, handful, index) {
        return sum + keptAmong(handful, handful.count - state.left[index]);
      }, 0);
      var group = { value: value, dice: state.waiting, higher: seen - state.waiting, lower: size - seen };
      var folds = folded.map(function (question, n) {
        return FOLDS[question.kind](state.folds[n], group, question.size);
      });
      add(state.left, state.packed, 0, folds, state.ways);
    });
  }

  kinds.forEach(function (kind, position) {
    kind.ways.forEach(function (_, index) { show(kind, index); });
    var next = kinds[position + 1];
    if (folded.length && !(next && next.value === kind.value)) fold(kind.value);
  });
  return mapStates(states, function (state, add) {
    add([], state.packed, 0, state.folds.map(function (each) { return each[0]; }), state.ways);
  }).map(function (state) { return [[state.packed].concat(state.folds), state.ways]; });
}

// Pairs of the answers, in the order of `questions`, and their ways.
function poolWays(whole, questions, spend) {
  var pool = whole.filter(function (handful) { return handful.kept; });
  var added = questions.filter(function (question) { return !isFolded(question); });
  var folded = questions.filter(isFolded);
  var sums = makeSums(pool, poolFaces(pool), added);
  var dropsDice = pool.some(function (handful) { return handful.kept < handful.count; });
  var isTotal = added.length === 1 && added[0].kind === "total";
  var needsOrder = folded.length > 0 || (dropsDice && !isTotal);
  var hasCards = pool.some(function (handful) { return handful.isDrawn; });
  var found;
  if (!questions.length) found = [[[0], 1]];
  else if (needsOrder || hasCards) found = faceByFace(pool, sums, folded, needsOrder || dropsDice, spend);
  else found = addedUp(pool, sums, spend);
  var offset = sumOf(whole, "offset");
  return found.map(function (pair) {
    var totals = sums.unpacked(pair[0][0]);
    var others = pair[0].slice(1);
    var answers = questions.map(function (question) {
      if (isFolded(question)) return others.shift() + 0;
      return totals.shift() + (question.kind === "total" ? offset : 0);
    });
    return [answers, pair[1]];
  });
}
