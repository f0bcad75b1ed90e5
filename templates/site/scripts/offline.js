// Lets the game be installed, has templates/site/offline/worker.js keep it, and says how that went.
(() => {
  "use strict";
  const isServed = location.protocol.startsWith("http") && "serviceWorker" in navigator;
  // The home page of several games belongs to none of them.
  const isOfOneGame = document.querySelectorAll(".site-game").length < 2;
  if (!isServed || !isOfOneGame || "preview" in document.documentElement.dataset) return;
  const edition = new URL("../", document.currentScript.src);
  const game = edition.pathname.split("/").at(-3);
  const made = (tag, properties) => Object.assign(document.createElement(tag), properties);

  // A page that is opened from a disk may not ask for a manifest, so no page links to it itself.
  document.head.append(
    made("link", { rel: "manifest", href: new URL("app.json", edition) }),
    made("link", { rel: "apple-touch-icon", href: new URL("assets/icon-192.png", edition) }),
  );

  const status = made("span", { textContent: siteLabels.offline_saving });
  const notice = made("p", { className: "site-offline" });
  notice.append(status);
  (document.querySelector(".site-menu") ?? document.querySelector(".site-foot"))?.append(notice);

  async function keep() {
    const isWhole = await askWorker().catch(() => false);
    status.textContent = isWhole ? siteLabels.offline_saved : siteLabels.offline_failed;
    notice.dataset.saved = isWhole;
  }

  async function askWorker() {
    const address = new URL("../../offline.js", edition);
    const { active, waiting, installing } = await navigator.serviceWorker.register(address);
    const { port1, port2 } = new MessageChannel();
    (active ?? waiting ?? installing).postMessage(game, [port2]);
    return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
  }

  addEventListener("load", keep);
  addEventListener("online", keep);
  // An installed game may stay open for weeks.
  document.addEventListener("visibilitychange", () => document.hidden || keep());
  addEventListener("beforeinstallprompt", (offer) => {
    const button = made("button", { type: "button", textContent: siteLabels.install });
    button.addEventListener("click", () => offer.prompt().finally(() => button.remove()));
    notice.replaceChildren(status, button);
  });
})();
