// Many fights, and what came of them: the counterpart of rules/fights/sampling.py.

// This one runs in the worker. `report` hears of the tally after each fight.
function sampleFights(steps, { fighters, targets, seed, fights }, report) {
  const { limits, mostRounds } = steps.plan;
  const melee = new Melee(steps, fighters, targets, seed);
  const [falls, lengths] = [melee.heroes.map(() => 0), Array(mostRounds + 1).fill(0)];
  const tally = { fights: 0, wins: 0, losses: 0, falls, anyFalls: 0, lengths };
  while (tally.fights < fights) {
    const ending = melee.fight();
    const fallen = melee.heroes.filter(({ stands }) => !stands);
    tally.fights++;
    if (ending === "win") tally.wins++;
    if (ending === "loss") tally.losses++;
    if (fallen.length) tally.anyFalls++;
    for (const { number } of fallen) falls[number]++;
    lengths[melee.round]++;
    if (tally.fights === limits.trial && !tally.wins && !tally.losses) throw new Halt("endless");
    const basis = Math.max(tally.fights, Math.min(fights, limits.trial));
    if (melee.work * fights > limits.turns * basis) throw new Halt("too_long");
    report(tally);
  }
  return tally;
}

// And so does this. It posts {tally} now and then, and at last {tally, isDone} or {halt, isDone}.
function answerWithTally({ data: question }) {
  const REPORT_EVERY = 300; // milliseconds
  // A message keeps no methods, so a fraction comes as its digits, which may be many.
  const whole = (digits) =>
    [...digits.replace("-", "")]
      .reduce((sum, digit) => sum.times(10).plus(Number(digit)), RulepressRules.fraction(0))
      .times(digits.startsWith("-") ? -1 : 1);
  const revived = (value) =>
    Array.isArray(value) ? whole(value[0]).over(whole(value[1] ?? "1")) : value;
  for (const fighter of question.fighters) fighter.own = fighter.own.map(revived);

  let reported = Date.now();
  function report(tally) {
    if (tally.fights < question.plan.limits.trial || Date.now() - reported < REPORT_EVERY) return;
    reported = Date.now();
    postMessage({ tally });
  }
  try {
    globalThis.steps ??= new FightSteps(question.plan);
    postMessage({ tally: sampleFights(globalThis.steps, question, report), isDone: true });
  } catch (halt) {
    if (!(halt instanceof Halt)) throw halt;
    postMessage({ halt, isDone: true });
  }
}

const sampler = {
  worker: null,
  hear: null,

  // `hear` takes each of the worker's answers. An idle worker is kept, for what it remembers.
  ask(question, hear) {
    this.stop();
    this.hear = hear;
    try {
      (this.worker ??= this.start()).postMessage({ ...question, plan: fight });
    } catch {
      this.fail();
    }
  },

  start() {
    const parts = [WatchedNames, Halt, Fork, FightSteps, compareRanks, Melee, sampleFights];
    const worker = workerWithRules(parts, answerWithTally, (answer) => {
      if (worker !== this.worker) return;
      const { hear } = this;
      if (answer.isDone) this.hear = null;
      hear(answer);
    });
    worker.onerror = () => worker === this.worker && this.fail();
    return worker;
  },

  // A host's security policy may forbid workers.
  fail() {
    const { hear } = this;
    this.stop();
    hear?.({ halt: new Halt("no_worker"), isDone: true });
  },

  stop() {
    if (!this.hear) return;
    this.worker?.terminate();
    this.worker = this.hear = null;
  },
};
