// Odds that would hold the page up are worked out in a worker, from the page's own scripts.

// About a tenth of a second on a slow phone.
const MOST_EFFORT_IN_PAGE = 300000;
const solved = new Map();
const awaited = new Map();
let worker;

function answerQuestions({ data: [key, id, inputs] }) {
  postMessage([key, game.solve(id, inputs, Infinity)]);
}

// A fraction comes back from the worker without its methods.
function revived(solution) {
  const whole = (parts) => parts && RulepressRules.fraction(parts.numerator, parts.denominator);
  const odds = solution?.odds.map(({ result, chance }) => ({ result, chance: whole(chance) }));
  return solution && { odds, meanRolls: whole(solution.meanRolls) };
}

function hearSolution([key, solution]) {
  const waiting = awaited.get(key) ?? [];
  solved.set(key, revived(solution));
  awaited.delete(key);
  waiting.forEach((then) => then());
}

// {odds, meanRolls}, or null if these inputs have none. If that takes long, it is undefined for
// now, and `then` is called once it is known.
function solutionOf(id, inputs, then) {
  if (senselessInputs(checks.find((check) => check.id === id), inputs).length) return null;
  const key = JSON.stringify([id, inputs]);
  if (solved.has(key)) return solved.get(key);
  if (!awaited.has(key)) {
    const solution = game.solve(id, inputs, MOST_EFFORT_IN_PAGE);
    if (solution !== undefined) return solution;
    awaited.set(key, []);
    (worker ??= workerWithRules([], answerQuestions, hearSolution)).postMessage([key, id, inputs]);
  }
  awaited.get(key).push(then);
}

// What was asked for other inputs is no longer wanted.
function stopSolving() {
  if (!awaited.size) return;
  worker.terminate();
  worker = undefined;
  awaited.clear();
}
