// A worker is made from the page's own scripts, since a page on file:// cannot load one.

// In it, `answer` takes each message, and sees `game` and the named functions and classes of
// `parts`. Here, `hear` takes what it posts back.
function workerWithRules(parts, answer, hear) {
  const source = `"use strict"; const RulepressRules = (${RulepressRules.source})();
    const game = RulepressRules.game(${game.source});
    ${parts.join("\n")}
    onmessage = ${answer};`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = new Worker(address);
  URL.revokeObjectURL(address);
  started.onmessage = ({ data }) => hear(data);
  return started;
}
