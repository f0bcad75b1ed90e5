// Shows a build's problems over a previewed page. `failure` is the title if one of them is an error.
const showProblems = (() => {
  const STYLE = `
    details { position: fixed; z-index: 9999; inset: auto 0 0; max-height: 50vh; overflow: auto;
      padding: 0.6em 1em; border-top: 4px solid #b57a00; background: #fff8e6; color: #222;
      font: 15px/1.4 system-ui, sans-serif; }
    details.failed { border-color: #b3261e; background: #fdeceb; }
    summary { font-weight: bold; cursor: pointer; }
    p { margin: 0.5em 0; font-family: ui-monospace, monospace; overflow-wrap: anywhere; }
    @media print { details { display: none; } }`;
  // A shadow root keeps the game's own styles out.
  const panel = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
  let shown = "";

  return (problems, failure) => {
    const faults = problems.filter((problem) => problem.severity !== "notice");
    // A panel that the reader has folded or unfolded stays so until there is something new to say.
    if (shown === (shown = JSON.stringify([faults, failure]))) return;
    const failed = faults.some((problem) => problem.severity === "error");
    const title = failed ? failure : `Warnings: ${faults.length}`;
    const box = Object.assign(element("details"), { open: failed, className: failed ? "failed" : "" });
    box.append(element("summary", title), ...faults.map((problem) => element("p", problem.text)));
    panel.replaceChildren(...(faults.length ? [element("style", STYLE), box] : []));
  };
})();
