// Every way that a check's dice can fall, stage by stage: the counterpart of rules/falls.py.

// Chances by result, in the order in which the results first came.
function Chances() {
  this.entries = [];
  this.index = new Table();
}

Chances.prototype = {
  // A result that is no plain value has a `key`.
  entry: function (result) {
    var entries = this.entries;
    return this.index.remember(typeof result === "object" ? result.key : alike(result), function () {
      if (entries.push({ result: result, ways: 0, chance: fraction(0) }) > LIMITS.CHECK_RESULTS) throw FAULT;
      return entries[entries.length - 1];
    });
  }
};

// `pools` has the handfuls of each roll, by its name; one that it lacks is given by its total.
function makeFalls(check, scope, pools, knownSpreads) {
  var rolls = check.rolls.filter(function (roll) { return pools.has(roll.name); });
  var asked = new Table();
  var lastStage = 0;
  rolls.forEach(function (roll) {
    roll.readings.forEach(function (reading) { lastStage = Math.max(lastStage, reading.stage); });
  });

  function question(reading, roll) {
    if (!reading.term) return { kind: reading.kind };
    if (reading.kind !== "sum") return { kind: reading.kind, size: number(needed(reading.term, scope)) };
    var faces = poolFaces(pools.get(roll.name));
    return { kind: "sum", values: forEachFace(reading.term, faces, roll, scope) };
  }

  function spread(pool, questions, earlier) {
    var shape = pool.map(function (handful) {
      var faces = handful.faces.map(function (pair) { return faceKey(pair[0]) + integers.text(pair[1]); });
      return [faces, handful.count, handful.kept, handful.keepHighest, handful.offset, handful.isDrawn];
    });
    return knownSpreads.remember(JSON.stringify([shape, questions, earlier]), function () {
      var pairs = poolWays(pool, questions, scope.world.spend);
      var following = new Table();
      pairs.forEach(function (pair) {
        var list = following.remember(String(pair[0].slice(0, earlier)), function () { return []; });
        list.push([pair[0].slice(earlier), pair[1]]);
      });
      return { following: following, ways: totalWeight(pairs) };
    });
  }

  // What this stage can add to a roll's earlier answers.
  function answers(roll, stage) {
    function keyOf(reading) { return reading.key; }
    var earlier = roll.readings.filter(function (each) { return each.stage < stage; }).map(keyOf);
    var own = roll.readings.filter(function (each) { return each.stage === stage; });
    own.forEach(function (reading) { asked.set(reading.key, question(reading, roll)); });
    var keys = own.map(keyOf);
    var found = spread(pools.get(roll.name), earlier.concat(keys).map(asked.get, asked), earlier.length);
    var soFar = String(earlier.map(scope.names.get, scope.names));
    return { keys: keys, pairs: found.following.need(soFar), ways: found.ways };
  }

  function gather(read, stage, chances) {
    var spreads = rolls.map(function (roll) { return answers(roll, stage); });
    var falls = spreads.reduce(function (count, each) { return count * each.pairs.length; }, 1);
    scope.world.spend(falls * (check.work + LIMITS.RESULT_WORK));
    var counted = new Chances();
    (function fall(index, weight) {
      if (index < spreads.length) {
        spreads[index].pairs.forEach(function (pair) {
          spreads[index].keys.forEach(function (key, n) { scope.names.set(key, pair[0][n]); });
          fall(index + 1, integers.multiply(weight, pair[1]));
        });
      } else if (stage < lastStage) {
        gather(read, stage + 1, chances);
      } else {
        var entry = counted.entry(read(scope));
        entry.ways = integers.add(entry.ways, weight);
      }
    })(0, 1);
    var all = spreads.reduce(function (ways, each) { return integers.multiply(ways, each.ways); }, 1);
    counted.entries.forEach(function (own) {
      var entry = chances.entry(own.result);
      entry.chance = entry.chance.plus(new Fraction(own.ways, all));
    });
    return chances;
  }

  return {
    asked: asked,
    // [{result, chance}] for each thing that `read` makes of a fall.
    chances: function (read) { return gather(read, 0, new Chances()).entries; }
  };
}
