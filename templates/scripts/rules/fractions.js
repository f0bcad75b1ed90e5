// Exact fractions in lowest terms. Methods take a fraction or a whole number.

function Fraction(numerator, denominator) {
  var common = integers.multiply(integers.gcd(numerator, denominator), integers.sign(denominator));
  this.numerator = integers.divide(numerator, common);
  this.denominator = integers.divide(denominator, common);
}

function fraction(value, denominator) {
  return value instanceof Fraction ? value : new Fraction(value, denominator || 1);
}

// The numerators of two values over a shared denominator, and that denominator.
function overShared(a, b) {
  b = fraction(b);
  return [
    integers.multiply(a.numerator, b.denominator),
    integers.multiply(b.numerator, a.denominator),
    integers.multiply(a.denominator, b.denominator)
  ];
}

Fraction.prototype = {
  plus: function (other) {
    var parts = overShared(this, other);
    return new Fraction(integers.add(parts[0], parts[1]), parts[2]);
  },
  times: function (other) {
    other = fraction(other);
    return new Fraction(
      integers.multiply(this.numerator, other.numerator),
      integers.multiply(this.denominator, other.denominator)
    );
  },
  over: function (other) {
    var parts = overShared(this, other);
    return new Fraction(parts[0], parts[1]);
  },
  compare: function (other) {
    var parts = overShared(this, other);
    return integers.sign(integers.subtract(parts[0], parts[1]));
  },
  sign: function () { return integers.sign(this.numerator); },
  size: function () { return this.sign() < 0 ? this.times(-1) : this; },
  floor: function () { return integers.divide(this.numerator, this.denominator); },
  toNumber: function () {
    var scaled = integers.multiply(this.numerator, integers.power(10, 30));
    return Number(integers.text(integers.divide(scaled, this.denominator)) + "e-30");
  },
  toString: function () {
    var below = this.denominator === 1 ? "" : "/" + integers.text(this.denominator);
    return integers.text(this.numerator) + below;
  },
  toJSON: function () { return this.toString(); }
};
