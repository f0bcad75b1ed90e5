// Real throws of dice, and weighted picks: the counterpart of rules/throws.py.

function thrownDice(dice, random) {
  const highest = dice.faces.length ? Math.max(...dice.faces) : dice.sides;
  const totals = [];
  while (totals.length < dice.count) {
    const shown = [];
    do {
      const side = Math.floor(random() * dice.sides);
      shown.push(dice.faces.length ? dice.faces[side] : side + 1);
    } while (shown.at(-1) === highest && shown.length <= dice.depth);
    totals.push(shown.reduce((sum, face) => sum + face));
  }
  totals.sort((a, b) => (dice.keep_highest ? b - a : a - b));
  const kept = Math.max(0, Math.min(totals.length - dice.drop, dice.keep || totals.length));
  return totals.slice(0, kept).reduce((sum, total) => sum + total, dice.offset);
}

function throwTotal({ terms }, random) {
  return terms.reduce((sum, [factor, dice]) => sum + factor * thrownDice(dice, random), 0);
}

function weightedIndex(shares, random) {
  let left = random() * shares.reduce((sum, share) => sum + share);
  const index = shares.findIndex((share) => (left -= share) < 0);
  return index < 0 ? shares.length - 1 : index;
}

const withTrueMinus = (number) => String(number).replace("-", "\u2212");
