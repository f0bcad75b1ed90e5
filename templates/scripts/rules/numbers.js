// Exact numbers to printed ones: the counterpart of generator/game/text/numbers.py.

function makeNumbers(decimalMark) {
  var HALF = new Fraction(1, 2);

  function step(places) { return new Fraction(1, Math.pow(10, places)); }

  function isBelowHalfStep(size, places) { return size.over(step(places)).compare(HALF) < 0; }

  function rounded(size, places) {
    var digits = integers.text(size.over(step(places)).plus(HALF).floor());
    if (!places) return digits;
    while (digits.length <= places) digits = "0" + digits;
    return digits.slice(0, -places) + (decimalMark || ".") + digits.slice(-places);
  }

  function percentage(chance, places) {
    var size = chance.times(100);
    var shortfall = size.times(-1).plus(100);
    if (!size.sign() || !shortfall.sign()) return size.toString();
    if (shortfall.sign() > 0 && shortfall.over(step(places)).compare(HALF) <= 0) {
      return ">" + rounded(step(places).times(-1).plus(100), places);
    }
    if (isBelowHalfStep(size, places)) return "<" + rounded(step(places), places);
    return rounded(size, places);
  }

  function neverZero(size, places) {
    if (!size.sign()) return "0";
    var most = places + 3;
    while (isBelowHalfStep(size, places) && places < most) places++;
    return rounded(size.compare(step(most)) < 0 ? step(most) : size, places);
  }

  function placesOf(size, places) {
    while (places < 6 && size.over(step(places)).denominator !== 1) places++;
    return places;
  }

  function digitsOf(size, kind, has) {
    var extra = has("decimal") ? 1 : 0;
    if (has("exact")) return size.toString();
    if (kind === "chance") return percentage(size, extra);
    if (kind === "gap") return neverZero(size.times(100), extra);
    if (kind === "mean") return neverZero(size, 1 + extra);
    if (kind === "decimal") return rounded(size, placesOf(size, has("cents") ? 2 : 0));
    if (has("tenths")) return rounded(size.over(10), size.over(10).denominator === 1 ? 0 : 1);
    return rounded(size, 0);
  }

  function write(value, kind, words) {
    function has(word) { return (words || []).indexOf(word) >= 0; }
    if (typeof value === "string") return value;
    value = orNull(function () { return read([value], 0, null); });
    if (value === null) return "";
    value = fraction(number(value));
    if (!value.sign() && has("dash")) return "\u2013";
    var isSigned = has("signed") || (kind === "gap" && !has("plain"));
    var sign = value.sign() < 0 ? "\u2212" : value.sign() > 0 && isSigned ? "+" : "";
    var hasUnit = has("percent") || (kind === "chance" && !has("exact"));
    var unit = hasUnit && !has("bare") ? "%" : "";
    return (has("times") ? "\u00d7" : "") + sign + digitsOf(value.size(), kind, has) + unit;
  }

  // As in generator/game/text/languages.py. Only the site calls it, as a PDF viewer has no Intl.
  function plural(count, forms, language, whole) {
    var rules = new Intl.PluralRules([language.match(/^[a-z]+(-[A-Z]{2}$)?/)[0], "ru"]);
    var used = {};
    for (var each = 0; each < 102; each++) used[rules.select(each)] = true;
    if (forms.length < Object.keys(used).length) used.two = false;
    var order = ["one", "two", "few", "many", "other", "zero"].filter(function (name) {
      return used[name];
    });
    if (order.length === 1 || forms.length < Math.min(order.length, 3)) {
      return forms[count === 1 && whole !== false ? 0 : forms.length - 1];
    }
    var index = order.indexOf(rules.select(whole === false ? Math.abs(count) + 0.5 : count));
    if (index >= 0) return forms[Math.min(index, forms.length - 1)];
    return forms[forms.length > order.length ? order.length : 1];
  }

  // "1,000" is unreadable: it is one in some countries and a thousand in others.
  function parse(text) {
    var plain = text.replace(/\s/g, "").replace(/^[\u2010-\u2015\u2212]/, "-");
    return /^[+-]?\d{1,15}([.,]0{0,2})?$/.test(plain) ? parseInt(plain, 10) + 0 : null;
  }

  function parseDecimal(text) {
    var spelt = text.replace(/[\u00bc-\u00be]/, function (sign) {
      return " " + (sign.charCodeAt(0) - 0xbb) + "/4";
    });
    var common = /^\s*(?:(\d{1,9}) +)?(\d{1,3})\/([1-9]\d{0,2})\s*$/.exec(spelt);
    if (common) {
      var size = fraction(Number(common[2]), Number(common[3])).plus(Number(common[1] || 0));
      return size.times(1e6).denominator === 1 ? size : null;
    }
    var plain = text.replace(/\s/g, "").replace(/^[\u2010-\u2015\u2212]/, "-");
    var parts = /^([+-]?\d{1,9})(?:[.,](\d{0,6}))?$/.exec(plain);
    if (!parts || /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(plain)) return null;
    var decimals = parts[2] || "";
    return fraction(parseInt(parts[1] + decimals, 10) + 0, Math.pow(10, decimals.length));
  }

  // The text that reads back as this decimal: 1.125 gets a fourth place, as it may be thousands.
  function typeDecimal(value) {
    var text = write(value, "decimal", []);
    return text && parseDecimal(text) === null ? text + "0" : text;
  }

  return {
    write: write,
    plural: plural,
    parse: parse,
    parseDecimal: parseDecimal,
    typeDecimal: typeDecimal
  };
}
