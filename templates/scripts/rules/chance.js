// Seeded chance: the counterpart of rules/chance.py.

// A function like Math.random. `seed` is from 0 to 4294967295.
function seeded(seed) {
  var a = 0, b = seed | 0, c = 0, counter = 1;
  function draw() {
    var result = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + result) | 0;
    return (result >>> 0) / 4294967296;
  }
  for (var discarded = 0; discarded < 15; discarded++) draw();
  return draw;
}
