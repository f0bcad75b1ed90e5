// Reloads a previewed page when the site changes, and shows the build's problems over it.
(() => {
  const pages = document.currentScript.dataset.pages;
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

  function show(problems) {
    const faults = problems.filter((problem) => problem.severity !== "notice");
    const failed = faults.some((problem) => problem.severity === "error");
    const title = failed ? "The build failed. The page is as it last was." : `Warnings: ${faults.length}`;
    const box = Object.assign(element("details"), { open: failed, className: failed ? "failed" : "" });
    box.append(element("summary", title), ...faults.map((problem) => element("p", problem.text)));
    panel.replaceChildren(...(faults.length ? [element("style", STYLE), box] : []));
  }

  async function listen() {
    // A browser keeps few connections to one server, so a hidden tab gives up its own.
    const hidden = new AbortController();
    document.addEventListener("visibilitychange", () => hidden.abort(), { once: true });
    for (let seen = ""; !hidden.signal.aborted; ) {
      try {
        const news = await (await fetch(`/.preview/news?${seen}`, { signal: hidden.signal })).json();
        if (news.pages !== pages) return location.reload();
        if (news.stamp !== seen) show(news.problems);
        seen = news.stamp;
      } catch {
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  document.addEventListener("visibilitychange", () => document.hidden || listen());
  if (!document.hidden) listen();
})();
"ejected_preview_live_js";
