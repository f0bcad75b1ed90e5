// One real roll of a check's dice, and which of them its result has to do with.

function pick(items, random) {
  return items[Math.floor(random() * items.length)];
}

function eachCopy(faces) {
  var all = [];
  faces.forEach(function (pair) {
    for (var copy = 0; copy < pair[1]; copy++) all.push(pair[0]);
  });
  return all;
}

// `faces` has several if it exploded.
function rollOnce(handful, copies, random) {
  if (!handful.dice) {
    var face = pick(copies, random);
    if (handful.isDrawn) copies.splice(copies.indexOf(face), 1);
    return { face: face, faces: [face.value], total: face.value };
  }
  var highest = Math.max.apply(null, copies);
  var die = { faces: [], total: 0 };
  do {
    var shown = pick(copies, random);
    die.faces.push(shown);
    die.total += shown;
  } while (shown === highest && die.faces.length <= handful.dice.depth);
  die.face = plainFace(die.total);
  return die;
}

function rollHandful(handful, random) {
  var rerolls = handful.rerolls || { faces: handful.faces, again: [], times: 0 };
  var copies = handful.dice ? facesOf(handful.dice, handful.sides) : eachCopy(rerolls.faces);
  var again = new Table(rerolls.faces.map(function (pair, n) { return [pair[0].value, rerolls.again[n]]; }));
  var dice = [];
  while (dice.length < handful.count) {
    var earlier = [];
    var die = rollOnce(handful, copies, random);
    while (again.get(die.total) && earlier.length !== rerolls.times) {
      if (earlier.push(die.total) > LIMITS.ROLLS_IN_A_ROW) throw FAULT;
      die = rollOnce(handful, copies, random);
    }
    die.earlier = earlier;
    die.kind = describeHandful(handful);
    dice.push(die);
  }
  dice.slice().sort(handful.keepHighest ? highestFirst : lowestFirst).forEach(function (each, n) {
    each.kept = n < handful.kept;
    each.counted = false;
  });
  return dice;
}

function describeHandful(handful) {
  return {
    count: handful.count,
    sides: handful.dice ? handful.sides : null,
    faces: handful.dice ? handful.dice.faces : [],
    lookup: handful.dice ? null : handful.faces[0][0].lookup,
    isDrawn: handful.isDrawn
  };
}

function highestFirst(a, b) { return compareResults(b.total, a.total); }

function lowestFirst(a, b) { return compareResults(a.total, b.total); }

// The dice of each value, from the highest.
function inSets(dice) {
  var sets = [];
  dice.slice().sort(highestFirst).forEach(function (die) {
    var last = sets[sets.length - 1];
    if (last && last[0].total === die.total) last.push(die);
    else sets.push([die]);
  });
  return sets;
}

// A lone die is no set to a player's eye, and two in a row are no straight.
function longest(lists, least) {
  return lists.reduce(function (best, list) {
    return list.length >= least && list.length > best.length ? list : best;
  }, []);
}

function runsOf(dice) {
  var runs = [];
  inSets(dice).forEach(function (set) {
    var last = runs[runs.length - 1];
    if (last && last[last.length - 1].total === set[0].total + 1) last.push(set[0]);
    else runs.push([set[0]]);
  });
  return runs;
}

// The kept `dice` that make up the answer to a question. `faces` are those of its `values`.
function diceBehind(question, dice, faces) {
  var size = Math.max(0, question.size);
  switch (question.kind) {
    case "total": return dice;
    case "highest": return dice.slice().sort(highestFirst).slice(0, size);
    case "lowest": return dice.slice().sort(lowestFirst).slice(0, size);
    case "largest_set":
    case "set_face": return longest(inSets(dice), 2);
    case "longest_run": return longest(runsOf(dice), 3);
    case "sets":
      return [].concat.apply([], inSets(dice).filter(function (set) { return set.length >= size; }));
    default: return dice.filter(function (die) { return valueOfDie(question, die, faces); });
  }
}

function valueOfDie(question, die, faces) {
  return question.values[faces.map(faceKey).indexOf(faceKey(die.face))];
}

// Names that note which of them a formula reads, in copies too.
function watched(names, read) {
  var watching = names.copy();
  watching.get = function (key) {
    read.set(key, true);
    return Table.prototype.get.call(this, key);
  };
  watching.copy = function () { return watched({ copy: Table.prototype.copy.bind(this) }, read); };
  return watching;
}

// Rolls all of a check's dice once. `outcome` is what `read` makes of them.
function rollAll(check, scope, read, random) {
  var pools = new Table();
  var rolls = check.rolls.map(function (roll) {
    var pool = handfulsOf(roll, scope);
    var dice = [].concat.apply([], pool.map(function (each) { return rollHandful(each, random); }));
    var faces = dice.filter(function (die) { return die.kept; }).map(function (die) { return die.face; });
    var offset = sumOf(pool, "offset");
    pools.set(roll.name, fallenHandfuls(faces, offset));
    var isNumbered = faces.every(function (face) { return typeof face.value === "number"; });
    var total = isNumbered ? offset + sumOf(faces, "value") : null;
    return { name: roll.name, total: total, offset: offset, dice: dice };
  });
  var used = new Table();
  var falls = makeFalls(check, scope, pools, new Table());
  function watching() { return withNames(scope, watched(scope.names, used)); }
  // A roll that ended in a fault may have left some steps behind.
  takeSteps();
  var outcome = falls.chances(function () { return read(watching()); })[0];
  var trace = check.traced && { steps: takeSteps(), readings: [] };
  latestFirst(check).forEach(function (each) {
    var reading = each.reading;
    if (!used.has(reading.key)) return;
    var roll = check.rolls[each.index];
    var rolled = rolls[each.index];
    var question = falls.asked.get(reading.key);
    var faces = poolFaces(pools.get(roll.name));
    // A question that was asked makes use of the answers that its own formula reads.
    if (reading.kind === "sum") forEachFace(reading.term, faces, roll, watching());
    else if (reading.term) needed(reading.term, watching());
    var dice = diceBehind(question, rolled.dice.filter(function (die) { return die.kept; }), faces);
    dice.forEach(function (die) { die.counted = true; });
    if (trace) trace.readings.push(traceReading(reading, question, roll, rolled, dice, faces, scope));
  });
  return { outcome: outcome.result, rolls: rolls, trace: trace };
}

// A check's readings, each with the index of its roll, and before those that it may use.
function latestFirst(check) {
  var all = [];
  check.rolls.forEach(function (roll, index) {
    roll.readings.forEach(function (reading) { all.push({ reading: reading, index: index }); });
  });
  return all.sort(function (a, b) { return b.reading.stage - a.reading.stage; });
}
