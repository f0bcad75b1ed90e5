// Blanks, faults, and values by name.

// Thrown inside formulas: given() catches the first, and callers see null for both.
var BLANK = { stop: "blank" };
var FAULT = { stop: "fault" };
// Callers see undefined for this one, and may ask again with more patience.
var TOO_SLOW = { stop: "slow" };

function orNull(compute) {
  try {
    return compute();
  } catch (stop) {
    if (stop === TOO_SLOW) return undefined;
    if (stop !== BLANK && stop !== FAULT) throw stop;
    return null;
  }
}

function filled(value) {
  if (value === null || value === undefined) throw BLANK;
  return value;
}

// A Map for ES5. The type in each key keeps 1 from "1", and "constructor" from Object's own.
function Table(pairs) {
  this.items = {};
  for (var i = 0; pairs && i < pairs.length; i++) this.set(pairs[i][0], pairs[i][1]);
}

Table.prototype = {
  set: function (key, value) { return (this.items[typeof key + key] = value); },
  get: function (key) { return this.items[typeof key + key]; },
  has: function (key) { return this.get(key) !== undefined; },
  need: function (key) {
    if (!this.has(key)) throw FAULT;
    return this.get(key);
  },
  remember: function (key, compute) {
    return this.has(key) ? this.get(key) : this.set(key, compute());
  },
  copy: function () {
    var copy = new Table();
    for (var key in this.items) copy.items[key] = this.items[key];
    return copy;
  }
};

function byName(items) {
  return new Table(items.map(function (item) { return [item.name, item]; }));
}

function own(object, name) {
  var found = object && Object.prototype.hasOwnProperty.call(object, name);
  return found ? object[name] : undefined;
}

function isWritten(value) {
  return value !== undefined && value !== null && value !== "";
}

// One value from a caller's object. What is there but is no value, such as NaN, is a fault.
function read(object, name, fallback) {
  var value = own(object, name);
  if (!isWritten(value)) return fallback;
  if (typeof value === "string" || typeof value === "boolean") return value;
  if (value instanceof Fraction) return value;
  if (typeof value !== "number" || value % 1 !== 0 || Math.abs(value) > LARGEST) throw FAULT;
  return value + 0;
}

function readNames(object) {
  return new Table(
    Object.keys(object || {}).map(function (name) { return [name, read(object, name, null)]; })
  );
}

function number(value) {
  if (typeof value === "string") throw FAULT;
  return typeof value === "boolean" ? Number(value) : value;
}

// A formula's value in the form that its kind promises, or null if it needs something blank.
function valueOf(formula, scope) {
  var value;
  try {
    value = formula.run(scope);
  } catch (stop) {
    if (stop !== BLANK) throw stop;
    return null;
  }
  if (formula.isFraction) return fraction(number(value));
  if (formula.kind === "boolean") return Boolean(value);
  return formula.kind === "number" ? number(value) : value;
}
