// One fight after another between the same fighters. It must draw its random numbers in the order
// of rules/fights/melee.py, whose counterpart it is. This runs in the worker.

// The one who acts sooner comes first. A rank has a number for each formula of the order.
function compareRanks(a, b) {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return b[at] - a[at];
  return 0;
}

// `fighters` are the heroes and then the foes, as {own, isHero}, with values in the plan's order.
// `work` counts the fighters lined up so far, the turns taken, and the repeats of phases.
class Melee {
  constructor(steps, fighters, targets, seed) {
    const plan = (this.plan = steps.plan);
    const phase = ({ when, times, changes }) => ({
      when: steps.step(when),
      times: steps.step(times),
      path: times?.path,
      changes: changes.map(([slot, formula]) => ({ slot, step: steps.step(formula) })),
    });
    Object.assign(this, { random: game.random(seed), work: 0, round: 0 });
    this.spreads = targets === "spread";
    this.out = steps.step(plan.out);
    this.order = plan.order.map((by) => steps.step(by));
    this.lasts = steps.step(plan.lastsWhile);
    this.eachRound = plan.eachRound.map(phase);
    this.turn = plan.turn.map(phase);
    this.starts = plan.start.map((formula) => steps.step(formula));
    this.frame = Array(plan.targetAt + plan.names.length).fill(null);
    this.contenders = fighters.map(({ own, isHero }, number) => {
      // `blanks` has the name that keeps each part of the state blank, if one does.
      const each = { own, isHero, number, blanks: [], values: [...own], stands: true, rank: null };
      this.start(each, false);
      return { ...each, first: [...each.values], allies: [], enemies: [] };
    });
    this.heroes = this.contenders.filter(({ isHero }) => isHero);
    this.foes = this.contenders.slice(this.heroes.length);
    this.acting = plan.acting === "heroes" ? this.heroes : this.contenders;
  }

  // "win", "loss" or "unfinished". Afterwards `round` is the one in which it ended.
  fight() {
    const [heroes, foes] = [[...this.heroes], [...this.foes]];
    const goesOn = () => heroes.length > 0 && foes.length > 0;
    this.round = 0;
    this.work += this.contenders.length;
    for (const each of this.contenders) {
      each.values = [...each.first];
      each.stands = true;
      [each.allies, each.enemies] = each.isHero ? [heroes, foes] : [foes, heroes];
      this.start(each, true);
    }
    this.countOut(this.contenders);
    let batches = [];
    while (goesOn()) {
      if (this.round === this.plan.mostRounds) return "unfinished";
      this.beginRound(heroes, foes);
      if (!goesOn()) break;
      if (this.lasts) this.countDown(goesOn);
      else {
        if (this.round === 1 || this.plan.ordersEachRound) batches = this.batches();
        for (const batch of batches) if (goesOn()) this.act(batch);
      }
    }
    return heroes.length ? "win" : "loss";
  }

  // Sets the parts of the state that are rolled, or else those that are not.
  start(contender, areRolled) {
    this.starts.forEach((step, slot) => {
      if (this.plan.start[slot].rolls !== areRolled) return;
      try {
        contender.values[slot] = step(contender.own, this.random);
      } catch (halt) {
        if (halt.kind !== "blank") throw halt;
        contender.values[slot] = null;
        contender.blanks[slot] = halt.name;
      }
    });
  }

  beginRound(heroes, foes) {
    this.round++;
    if (!this.eachRound.length) return;
    const standing = [...heroes, ...foes];
    for (const each of standing) this.perform(this.eachRound, each, each);
    this.countOut(standing);
  }

  // A step that looks at one fighter alone.
  ask(step, contender) {
    try {
      return step(contender.values, this.random);
    } catch (halt) {
      throw this.blamed(halt, contender, contender);
    }
  }

  rank(contender) {
    return this.order.map((by) => Number(this.ask(by, contender)));
  }

  // Those who act at once, in their order.
  batches() {
    this.work += this.acting.length;
    const standing = this.acting.filter(({ stands }) => stands);
    for (const each of standing) each.rank = this.rank(each);
    const batches = [];
    for (const each of standing.sort((a, b) => compareRanks(a.rank, b.rank))) {
      const last = batches.at(-1);
      if (this.plan.together && last && !compareRanks(last[0].rank, each.rank)) last.push(each);
      else batches.push([each]);
    }
    return batches;
  }

  // The queue's next entry is its last. One is stale once its fighter has another rank, or none.
  countDown(goesOn) {
    const queue = [];
    const holds = (contender, rank) => contender.rank && !compareRanks(contender.rank, rank);
    const queueUp = (contender) => {
      const rank = contender.stands && this.ask(this.lasts, contender) ? this.rank(contender) : null;
      if (rank && !holds(contender, rank)) {
        const isSooner = (entry) =>
          (compareRanks(entry.rank, rank) || entry.contender.number - contender.number) < 0;
        let at = queue.length;
        while (at && isSooner(queue[at - 1])) at--;
        queue.splice(at, 0, { rank, contender });
      }
      contender.rank = rank;
    };
    for (const each of this.acting) {
      each.rank = null;
      queueUp(each);
    }
    let mostTurns = this.plan.limits.repeats * queue.length;
    while (queue.length && goesOn()) {
      const batch = [];
      const highest = queue.at(-1).rank;
      while (queue.length && !compareRanks(queue.at(-1).rank, highest)) {
        const { contender } = queue.pop();
        if (!holds(contender, highest)) continue;
        contender.rank = null;
        batch.push(contender);
        if (!this.plan.together) break;
      }
      for (const each of this.act(batch)) if (each.number < this.acting.length) queueUp(each);
      mostTurns -= batch.length;
      if (mostTurns < 0) throw new Halt("fault", { path: this.plan.lastsWhile.path });
    }
  }

  // Returns all who acted or were attacked.
  act(batch) {
    const involved = [];
    for (const actor of batch) {
      if (!actor.stands) continue;
      const { enemies } = actor;
      const target = enemies[this.spreads ? Math.floor(this.random() * enemies.length) : 0];
      this.perform(this.turn, actor, target);
      involved.push(actor, target);
    }
    this.countOut(involved);
    return involved;
  }

  // As a round begins there is no target, and the actor stands in for one.
  perform(phases, actor, target) {
    const { frame, random } = this;
    const { targetAt, names, start } = this.plan;
    for (let slot = 0; slot < names.length; slot++) {
      frame[slot] = actor.values[slot];
      frame[targetAt + slot] = target.values[slot];
    }
    frame[names.length] = this.round;
    frame[names.length + 1] = actor.allies.length;
    frame[names.length + 2] = actor.enemies.length;
    for (let slot = names.length + 3; slot < targetAt; slot++) frame[slot] = null;
    this.work++;
    try {
      for (const { when, times, changes, path } of phases) {
        if (when && !when(frame, random)) continue;
        for (let left = times ? this.repeats(times(frame, random), path) : 1; left > 0; left--) {
          for (const { slot, step } of changes) frame[slot] = step(frame, random);
        }
      }
    } catch (halt) {
      throw this.blamed(halt, actor, target);
    }
    for (let slot = 0; slot < start.length; slot++) {
      target.values[slot] = frame[targetAt + slot];
      actor.values[slot] = frame[slot];
    }
  }

  repeats(count, path) {
    if (count > this.plan.limits.repeats) throw new Halt("fault", { path });
    this.work += Math.max(count, 0);
    return Number(count);
  }

  countOut(contenders) {
    for (const each of contenders) {
      if (!each.stands || !this.ask(this.out, each)) continue;
      each.stands = false;
      each.allies.splice(each.allies.indexOf(each), 1);
    }
  }

  // A blank is that of the actor or of the target. One that is neither's is the rules' own fault.
  blamed(halt, actor, target) {
    if (halt.kind !== "blank") return halt;
    const name = halt.name?.replace(/^target\./, "");
    const slot = this.plan.names.indexOf(name);
    if (slot < 0) return new Halt("fault", { path: halt.path });
    const { number, blanks } = name === halt.name ? actor : target;
    return new Halt("blank", { fighter: number, name: blanks[slot] ?? name });
  }
}
