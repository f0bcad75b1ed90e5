// Reloads a previewed page when the site changes, and shows the build's problems over it.
(() => {
  const pages = document.currentScript.dataset.pages;

  function offerPrintView() {
    const [game, language] = location.pathname.split("/").slice(1, -1).map(decodeURIComponent);
    const chapter = document.querySelector("main h1")?.textContent.trim() ?? "";
    const place = language ? new URLSearchParams({ document: `${game}/${language}/handbook`, chapter }) : "";
    const host = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
    host.innerHTML = `<style>
      a { position: fixed; z-index: 9998; right: 1em; bottom: 3.4em; padding: 0.45em 0.9em;
        border-radius: 2em; background: #2b323c; color: #fff; box-shadow: 0 0 0 1px #fff6;
        font: 14px/1.3 system-ui, sans-serif; text-decoration: none; }
      @media print { a { display: none; } }</style><a>Printed pages</a>`;
    host.querySelector("a").href = `/.print/#${place}`;
  }

  async function listen() {
    // A browser keeps few connections to one server, so a hidden tab gives up its own.
    const hidden = new AbortController();
    document.addEventListener("visibilitychange", () => hidden.abort(), { once: true });
    for (let seen = ""; !hidden.signal.aborted; ) {
      try {
        const news = await (await fetch(`/.preview/news?${seen}`, { signal: hidden.signal })).json();
        if (news.pages !== pages) return location.reload();
        showProblems(news.problems, "The build failed. The page is as it last was.");
        seen = news.stamp;
      } catch {
        await new Promise((resume) => setTimeout(resume, 1000));
      }
    }
  }

  // A built site that was once served at this address may have left its worker and its copy behind.
  async function forgetOfflineCopy() {
    for (const each of await navigator.serviceWorker.getRegistrations()) {
      if (each.active?.scriptURL !== `${location.origin}/offline.js`) continue;
      await each.unregister();
      const names = (await caches.keys()).filter((name) => name.startsWith(`rulepress ${each.scope} `));
      await Promise.all(names.map((name) => caches.delete(name)));
      location.reload();
    }
  }

  // The site's own script sees this, and keeps no copy.
  document.documentElement.dataset.preview = "";
  if (navigator.serviceWorker) forgetOfflineCopy();
  offerPrintView();
  document.addEventListener("visibilitychange", () => document.hidden || listen());
  if (!document.hidden) listen();
})();
