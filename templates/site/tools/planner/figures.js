// A tally in words and figures, as generator/game/fights/wording.py and `rulepress fight` give them.

// The true figure is within its margin 19 times in 20.
const STANDARD_ERRORS = 1.96;

// [figure, margin], to one decimal place. The margin never reads as nothing.
function estimate(total, fights, margin, unit = "") {
  const tenths = (count) => `${Math.floor(count / 10)}${labels.decimal_mark}${count % 10}`;
  const figure = tenths(Math.floor((20 * total + fights) / (2 * fights)));
  return [`${figure}${unit}`, `\u00b1${tenths(Math.max(1, Math.round(10 * margin)))}`];
}

// The margin is Agresti and Coull's, which does not vanish when all fights end alike.
function chanceOf(count, { fights }) {
  const extra = STANDARD_ERRORS ** 2;
  const middle = (count + extra / 2) / (fights + extra);
  const margin = STANDARD_ERRORS * Math.sqrt((middle * (1 - middle)) / (fights + extra));
  return estimate(100 * count, fights, 100 * margin, "%");
}

function roundsOf({ fights, lengths }) {
  const total = lengths.reduce((sum, count, length) => sum + count * length, 0);
  const squares = lengths.reduce((sum, count, length) => sum + count * (length - total / fights) ** 2, 1);
  return estimate(total, fights, (STANDARD_ERRORS * Math.sqrt(squares)) / fights);
}

function lengthNote({ fights, lengths }) {
  let total = 0;
  const totals = lengths.map((count) => 10 * (total += count));
  const shortest = totals.findIndex((each) => each > fights);
  const longest = totals.findIndex((each) => each >= 9 * fights);
  return shortest < longest ? label("fight_length", { shortest, longest }) : "";
}

const unfinishedOf = ({ fights, wins, losses }) => fights - wins - losses;

// `heroes` are their names, in the order of the tally.
function verdictOf(tally, heroes) {
  const reaches = (count, percent) => 100 * count >= percent * tally.fights;
  const earned = (steps, count) => steps.find(([, least]) => reaches(count, least))[0];
  const drags = reaches(unfinishedOf(tally), fight.dragsFrom);
  const verdict = drags ? "drags" : earned(fight.verdicts, tally.wins);
  const text = label(`fight_verdict_${verdict}`, { rounds: fight.mostRounds });
  if (heroes.length === 1 || ["grim", "hopeless"].includes(verdict)) return text;
  const name = heroes[tally.falls.indexOf(Math.max(...tally.falls))];
  return `${text} ${label(`fight_toll_${earned(fight.tolls, tally.anyFalls)}`, { name })}`;
}

// Each as [name, count].
function outcomesOf(tally, heroes) {
  const unfinished = label("fight_unfinished", { rounds: fight.mostRounds });
  return [
    [label("fight_loss"), tally.losses],
    ...(unfinishedOf(tally) ? [[unfinished, unfinishedOf(tally)]] : []),
    ...(heroes.length > 1 ? [[label("fight_anyone_falls"), tally.anyFalls]] : []),
    ...heroes.map((name, at) => [label("fight_falls", { name }), tally.falls[at]]),
  ];
}
