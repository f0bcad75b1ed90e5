// Random numbers that a seed repeats: the counterpart of rules/chance.py.

var RANDOM_SPAN = 4294967296;

// The low 32 bits of a product. ES5 has no Math.imul.
function lowProduct(a, b) {
  return ((((a >>> 16) * b) << 16) + (a & 0xffff) * b) >>> 0;
}

// A function like Math.random. Times RANDOM_SPAN, its numbers are those of random_numbers(seed),
// and Math.floor(random() * count) is below(count, number).
function seededRandom(seed) {
  var counter = seed;
  return function () {
    counter = (counter + 0x9e3779b9) >>> 0;
    var bits = lowProduct(counter ^ (counter >>> 16), 0x21f0aaad);
    bits = lowProduct(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / RANDOM_SPAN;
  };
}
