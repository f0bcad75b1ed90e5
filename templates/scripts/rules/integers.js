// Whole numbers of any size: a plain number while that is exact, and a big one beyond.

var LARGEST = 9007199254740991;

// The engine's own BigInt. divide() rounds towards zero.
function nativeIntegers() {
  return {
    of: function (number) { return BigInt(number); },
    add: function (a, b) { return a + b; },
    multiply: function (a, b) { return a * b; },
    divide: function (a, b) { return a / b; },
    remainder: function (a, b) { return a % b; },
    sign: function (a) { return a > 0 ? 1 : a < 0 ? -1 : 0; },
    approximate: Number,
    text: String
  };
}

// The same for PDF viewers that lack BigInt: a sign, and digits in base 10^7 from the lowest.
function longhandIntegers() {
  var BASE = 1e7;

  function trimmed(digits) {
    while (digits.length && !digits[digits.length - 1]) digits.pop();
    return digits;
  }

  function signed(sign, digits) {
    return { sign: digits.length ? sign : 0, digits: digits };
  }

  function compare(a, b) {
    var i = Math.max(a.length, b.length) - 1;
    while (i > 0 && a[i] === b[i]) i--;
    return (a[i] || 0) - (b[i] || 0);
  }

  // a + b * factor, which must not be negative.
  function addTimes(a, b, factor) {
    var digits = [];
    for (var i = 0, carry = 0; i < a.length || i < b.length || carry > 0; i++) {
      var sum = (a[i] || 0) + (b[i] || 0) * factor + carry;
      carry = Math.floor(sum / BASE);
      digits.push(sum - carry * BASE);
    }
    return trimmed(digits);
  }

  function leading(digits, top) {
    for (var i = top, value = 0; i > top - 4; i--) value = value * BASE + (digits[i] || 0);
    return value;
  }

  function quotient(a, b) {
    var digits = [];
    var rest = a.slice(Math.max(0, a.length - b.length + 1));
    for (var i = a.length - b.length; i >= 0; i--) {
      rest = trimmed([a[i]].concat(rest));
      // A guess that is never too high, and at most one too low.
      var digit = Math.max(0, Math.floor(leading(rest, b.length) / leading(b, b.length) - 0.01));
      rest = addTimes(rest, b, -digit);
      for (; compare(rest, b) >= 0; digit++) rest = addTimes(rest, b, -1);
      digits.push(digit);
    }
    return trimmed(digits.reverse());
  }

  return {
    of: function (number) {
      var digits = [];
      for (var rest = Math.abs(number); rest; rest = (rest - (rest % BASE)) / BASE) {
        digits.push(rest % BASE);
      }
      return signed(number < 0 ? -1 : 1, digits);
    },
    add: function (a, b) {
      var pair = compare(a.digits, b.digits) < 0 ? [b, a] : [a, b];
      return signed(pair[0].sign, addTimes(pair[0].digits, pair[1].digits, a.sign * b.sign));
    },
    multiply: function (a, b) {
      var digits = [];
      for (var i = b.digits.length - 1; i >= 0; i--) {
        digits = addTimes([0].concat(digits), a.digits, b.digits[i]);
      }
      return signed(a.sign * b.sign, digits);
    },
    divide: function (a, b) { return signed(a.sign * b.sign, quotient(a.digits, b.digits)); },
    sign: function (a) { return a.sign; },
    approximate: function (a) {
      return a.sign * a.digits.reduceRight(function (sum, digit) { return sum * BASE + digit; }, 0);
    },
    text: function (a) {
      var groups = a.digits.map(function (digit) { return String(BASE + digit).slice(1); });
      return (a.sign < 0 ? "-" : "") + groups.reverse().join("").replace(/^0+/, "");
    }
  };
}

var integers = (function (big) {
  function isSmall(a) { return typeof a === "number"; }

  function widened(a) { return isSmall(a) ? big.of(a) : a; }

  // Adding 0 turns -0 into 0, here and below.
  function narrowed(a) {
    var number = big.approximate(a);
    return Math.abs(number) <= LARGEST ? number + 0 : a;
  }

  function sign(a) { return isSmall(a) ? (a > 0) - (a < 0) : big.sign(a); }

  function add(a, b) {
    if (isSmall(a) && isSmall(b) && Math.abs(a + b) <= LARGEST) return a + b;
    return narrowed(big.add(widened(a), widened(b)));
  }

  function multiply(a, b) {
    if (isSmall(a) && isSmall(b) && Math.abs(a * b) <= LARGEST) return a * b + 0;
    return narrowed(big.multiply(widened(a), widened(b)));
  }

  function subtract(a, b) { return add(a, multiply(b, -1)); }

  function truncate(a, b) {
    if (isSmall(a) && isSmall(b)) return (a - (a % b)) / b + 0;
    return narrowed(big.divide(widened(a), widened(b)));
  }

  function remainder(a, b) {
    if (isSmall(a) && isSmall(b)) return (a % b) + 0;
    if (big.remainder) return narrowed(big.remainder(widened(a), widened(b)));
    return subtract(a, multiply(truncate(a, b), b));
  }

  return {
    sign: sign,
    add: add,
    subtract: subtract,
    multiply: multiply,
    // Rounds down, as Python's // does.
    divide: function (a, b) {
      return add(truncate(a, b), sign(a) * sign(b) < 0 && remainder(a, b) !== 0 ? -1 : 0);
    },
    power: function (a, exponent) {
      for (var result = 1; exponent > 0; exponent--) result = multiply(result, a);
      return result;
    },
    gcd: function (a, b) {
      while (b !== 0) {
        var rest = remainder(a, b);
        a = b;
        b = rest;
      }
      return multiply(a, sign(a));
    },
    text: function (a) { return isSmall(a) ? String(a) : big.text(a); }
  };
})(typeof BigInt === "function" ? nativeIntegers() : longhandIntegers());
