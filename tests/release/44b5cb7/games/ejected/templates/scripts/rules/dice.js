// The distribution of one roll, as rules/dice.py gives it, and the roll itself.

// The ways to reach each total. Weights are whole numbers of any size.
function Tally() {
  this.ways = {};
}

Tally.prototype = {
  add: function (total, ways) {
    this.ways[total] = integers.add(this.ways[total] || 0, ways);
  },
  // [total, ways], lowest total first.
  pairs: function () {
    var ways = this.ways;
    return Object.keys(ways)
      .map(function (total) { return [Number(total), ways[total]]; })
      .sort(function (a, b) { return a[0] - b[0]; });
  }
};

function totalWeight(pairs) {
  return pairs.reduce(function (sum, pair) { return integers.add(sum, pair[1]); }, 0);
}

function facesOf(dice, sides) {
  if (sides < 1 || sides > LIMITS.DIE_SIDES) throw FAULT;
  var faces = dice.faces.slice();
  while (faces.length < sides) faces.push(faces.length + 1);
  return faces;
}

function oneDie(faces, depth) {
  var highest = Math.max.apply(null, faces);
  var tally = new Tally();
  var reach = 1;
  for (var level = 0; level <= depth; level++) {
    var ways = integers.multiply(reach, integers.power(faces.length, depth - level));
    var exploding = 0;
    for (var i = 0; i < faces.length; i++) {
      if (faces[i] === highest && level < depth) exploding++;
      else tally.add(highest * level + faces[i], ways);
    }
    reach = integers.multiply(reach, exploding);
  }
  return tally.pairs();
}

// Adds `pairs` to `tally`, with totals raised by `shift` and ways multiplied by `factor`.
function addShifted(tally, pairs, shift, factor) {
  for (var i = 0; factor !== 0 && i < pairs.length; i++) {
    tally.add(pairs[i][0] + shift, integers.multiply(pairs[i][1], factor));
  }
}

function sumOfAll(die, count) {
  for (var pairs = [[0, 1]]; count > 0; count--) {
    var tally = new Tally();
    for (var i = 0; i < die.length; i++) addShifted(tally, pairs, die[i][0], die[i][1]);
    pairs = tally.pairs();
  }
  return pairs;
}

// Goes through the die's results from the best, deciding how many dice show each.
// placed[n] holds the totals of n dice so far; once `keep` are placed, the rest are any worse.
function sumOfBest(die, count, keep) {
  var done = new Tally();
  var placed = [[[0, 1]]];
  var worse = totalWeight(die);
  die.forEach(function (face) {
    var next = [];
    while (next.length < keep) next.push(new Tally());
    var thisOrWorse = worse;
    worse = integers.subtract(worse, face[1]);
    placed.forEach(function (pairs, n) {
      var left = count - n;
      var enough = integers.power(thisOrWorse, left);
      for (var showing = 0, ways = 1; n + showing < keep; showing++) {
        addShifted(next[n + showing], pairs, showing * face[0], ways);
        var tooFew = integers.multiply(ways, integers.power(worse, left - showing));
        enough = integers.subtract(enough, tooFew);
        ways = integers.multiply(integers.multiply(ways, face[1]), left - showing);
        ways = integers.divide(ways, showing + 1);
      }
      addShifted(done, pairs, (keep - n) * face[0], enough);
    });
    placed = next.map(function (tally) { return tally.pairs(); });
  });
  return done.pairs();
}

// The estimate of rules/dice.py, so that both languages refuse the same rolls.
function diceWork(dice, count, sides) {
  var faces = facesOf(dice, sides);
  if (count > LIMITS.DICE_COUNT) throw FAULT;
  if (count <= 0) return 0;
  var results = oneDie(faces, 0).length * (dice.depth + 1);
  var range = Math.max.apply(null, faces.concat(0)) - Math.min.apply(null, faces.concat(0));
  var summed = Math.min(count, dice.keep || count);
  var totals = Math.min(summed * (range * (dice.depth + 1) + 1), Math.pow(results, summed));
  var passes = summed < count ? count * summed * 10 : count;
  var work = totals * (count > 1 ? results * passes : dice.depth + 1);
  if (work > LIMITS.DICE_WORK) throw FAULT;
  return work;
}

function diceWeights(dice, count, sides) {
  var die = oneDie(facesOf(dice, sides), dice.depth);
  var keepsAll = dice.keep === null || dice.keep >= count;
  if (!keepsAll && dice.keepHighest) die.reverse();
  var pairs = keepsAll ? sumOfAll(die, count) : sumOfBest(die, count, dice.keep);
  return pairs.map(function (pair) { return [pair[0] + dice.offset, pair[1]]; });
}

function rollDice(dice, count, sides, random) {
  if (count > LIMITS.DICE_COUNT) throw FAULT;
  var faces = facesOf(dice, sides);
  var highest = Math.max.apply(null, faces);
  var rolled = [];
  while (rolled.length < count) {
    var die = { faces: [], total: 0, kept: false };
    do {
      var face = faces[Math.floor(random() * faces.length)];
      die.faces.push(face);
      die.total += face;
    } while (face === highest && die.faces.length <= dice.depth);
    rolled.push(die);
  }
  var bestFirst = rolled.slice().sort(function (a, b) {
    return dice.keepHighest ? b.total - a.total : a.total - b.total;
  });
  var total = dice.offset;
  bestFirst.slice(0, dice.keep || rolled.length).forEach(function (best) {
    best.kept = true;
    total += best.total;
  });
  return { name: dice.name, total: total, offset: dice.offset, dice: rolled };
}
"ejected_scripts_rules_dice_js";
