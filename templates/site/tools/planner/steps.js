// A fight's formulas, made quick: the counterpart of rules/fights/steps.py. This runs in the worker.
// A frame is the actor's values, the situation, the working values, and then the target's values.

// The names that a formula sees, as the rules' runtime asks for them. `read` lists those asked for.
class WatchedNames {
  constructor(pairs, read = []) {
    Object.assign(this, { values: new Map(pairs), read });
  }

  get(name) {
    this.read.push(name);
    return this.values.get(name);
  }

  set(name, value) {
    this.values.set(name, value);
  }

  copy() {
    return new WatchedNames(this.values, this.read);
  }

  // A formula stops at the first blank that it needs, so that is the last name that it reads.
  get lastBlank() {
    return this.values.get(this.read.at(-1)) === null ? this.read.at(-1) : null;
  }
}

// Why a sample cannot go on. `kind` is "blank", "fault", "endless" or "too_long".
class Halt {
  constructor(kind, facts = {}) {
    Object.assign(this, { kind, ...facts });
  }
}

// Where a formula rolls, after the `earlier` results. Each branch is followed when it comes.
class Fork {
  constructor(earlier, { results, thresholds }) {
    Object.assign(this, { earlier, results, thresholds, branches: results.map(() => null) });
  }
}

// Each step remembers its answer for the values that it reads.
class FightSteps {
  constructor(plan) {
    Object.assign(this, { plan, made: new Map(), wheels: new Map() });
  }

  // A function of a frame and of the random numbers. It throws a Halt rather than give a blank.
  step(formula) {
    if (!formula) return null;
    if (!this.made.has(formula.name)) this.made.set(formula.name, this.remembering(formula));
    return this.made.get(formula.name);
  }

  // A check's possible results. A random number picks the first whose threshold is above it.
  wheel(check, inputs, formula) {
    const key = JSON.stringify([check, inputs]);
    if (this.wheels.has(key)) return this.wheels.get(key);
    const solution = game.solve(check, Object.fromEntries(inputs), Infinity);
    if (!solution) throw new Halt("fault", { path: formula.path });
    const possible = solution.odds.filter(({ chance }) => chance.sign());
    let total = RulepressRules.fraction(0);
    const thresholds = possible.map(({ chance }) => {
      total = total.plus(chance);
      return total.times(2 ** 32).floor() / 2 ** 32;
    });
    if (this.wheels.size > this.plan.limits.memory) this.wheels.clear();
    this.wheels.set(key, { results: possible.map(({ result }) => result), thresholds });
    return this.wheels.get(key);
  }

  // The formula's value if its rolls give `results`, or else the Fork at its next roll.
  follow(formula, frame, results) {
    const waiting = [...results];
    const names = new WatchedNames(formula.reads.map(([name, slot]) => [name, frame[slot]]));
    const throwCheck = (check, inputs) => {
      if (waiting.length) return waiting.shift();
      throw new Fork(results, this.wheel(check, inputs, formula));
    };
    try {
      const found = game.step(formula.name, names, throwCheck);
      if (found && found.value !== null) return found.value;
      throw new Halt(found ? "blank" : "fault", { name: names.lastBlank, path: formula.path });
    } catch (stop) {
      if (stop instanceof Fork) return stop;
      throw stop;
    }
  }

  // What is known is a map of maps, one level for each value that the formula reads.
  remembering(formula) {
    const slots = formula.reads.map(([, slot]) => slot);
    const lastSlot = slots.pop();
    const known = new Map();
    let size = 0;
    return (frame, random) => {
      let level = known;
      for (const slot of slots) {
        let next = level.get(frame[slot]);
        if (!next) level.set(frame[slot], (next = new Map()));
        level = next;
      }
      const key = lastSlot === undefined ? null : frame[lastSlot];
      let node = level.get(key);
      if (node === undefined) {
        level.set(key, (node = this.follow(formula, frame, [])));
        if (++size % this.plan.limits.memory === 0) known.clear();
      }
      while (node instanceof Fork) {
        const { thresholds, branches } = node;
        const number = random();
        let at = 0;
        while (number >= thresholds[at]) at++;
        node = branches[at] ??= this.follow(formula, frame, [...node.earlier, node.results[at]]);
      }
      return node;
    };
  }
}
