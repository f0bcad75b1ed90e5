// Dice notation, and the sums of dice: the counterpart of rules/dice.py.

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

function convolved(first, second, spend) {
  spend((first.length * second.length) / LIMITS.DICE_STEPS_PER_WORK);
  var tally = new Tally();
  second.forEach(function (pair) { addShifted(tally, first, pair[0], pair[1]); });
  return tally.pairs();
}

function keptOf(dice, count) {
  return Math.max(0, Math.min(count - dice.drop, dice.keep || count));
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
  var summed = keptOf(dice, count);
  var totals = Math.min(summed * (range * (dice.depth + 1) + 1), Math.pow(results, summed));
  var passes = summed < count ? count * summed * 10 : count;
  var work = totals * (count > 1 ? results * passes : dice.depth + 1);
  if (work > LIMITS.DICE_WORK) throw FAULT;
  return work;
}

var NOTATION =
  /^(\d{1,9})?\s*[d\u043a\u0434]\s*(\d{1,9}|f|%|\{[^{}]*\})(?:\s*!(\d{1,9}))?(?:\s*([kd][hl])(\d{1,9})?)?$/;

function parseFaces(sides) {
  if (sides === "f") return [-1, 0, 1];
  if (sides.charAt(0) !== "{") return [];
  return sides.slice(1, -1).split(",").map(function (face) {
    if (!/^\s*[+-]?\d{1,9}\s*$/.test(face)) throw FAULT;
    return Number(face) + 0;
  });
}

function parseDice(text) {
  var found = NOTATION.exec(text);
  if (!found) throw FAULT;
  var choice = found[4] || "";
  var chosen = Number(found[5] || 1);
  var faces = parseFaces(found[2]);
  var dice = {
    count: Number(found[1] || 1),
    sides: faces.length || (found[2] === "%" ? 100 : Number(found[2])),
    faces: faces,
    depth: Number(found[3] || 0),
    keep: choice.charAt(0) === "k" ? chosen : null,
    drop: choice.charAt(0) === "d" ? chosen : 0,
    keepHighest: choice !== "kl" && choice !== "dh",
    offset: 0
  };
  var keepsWrongly = dice.keep === 0 || dice.keep > dice.count || (dice.drop && dice.drop >= dice.count);
  if (keepsWrongly || dice.depth > LIMITS.EXPLOSION_DEPTH) throw FAULT;
  return dice;
}

// Dice as a lookup or a character holds them: d8, 2d6 + d4 + 1, or a fixed 3.
function parseSum(text) {
  if (text.length > LIMITS.FORMULA_LENGTH || !text.trim()) throw FAULT;
  var offset = 0;
  var rolled = [];
  text.toLowerCase().replace(/\u2212/g, "-").split(/(?=[+-])(?![^{]*\})/).forEach(function (part) {
    var term = part.trim().replace(/^\+\s*/, "").replace(/^-\s+/, "-");
    if (/^-?\d{1,9}$/.test(term)) offset += Number(term);
    else if (part.trim()) rolled.push(parseDice(term));
  });
  if (rolled.length > LIMITS.AXES) throw FAULT;
  if (!rolled.length) rolled.push(parseDice("0d1"));
  rolled[0].offset = offset;
  return rolled;
}
