// The bar shows the game's title whole: smaller if it is long, and failing that, in a taller bar.
(() => {
  "use strict";
  const SMALLEST = 13; // pixels
  const bar = document.querySelector(".site-bar");
  const name = bar?.querySelector(".site-name");
  if (!name) return;
  const root = document.documentElement.style;
  const heightOf = (element) => element.getBoundingClientRect().height;

  function fit() {
    if (!name.offsetWidth) return; // On a phone the search has taken its place.
    root.removeProperty("--bar-height");
    name.style.fontSize = "";
    const room = bar.clientHeight;
    const overflows = () => heightOf(name) > room || name.scrollWidth > name.clientWidth;
    let size = parseFloat(getComputedStyle(name).fontSize);
    // A word is broken only once the type can get no smaller.
    name.style.overflowWrap = "normal";
    while (overflows() && size > SMALLEST) name.style.fontSize = `${--size}px`;
    name.style.overflowWrap = "";
    if (overflows()) root.setProperty("--bar-height", `${Math.ceil(heightOf(name)) + bar.offsetHeight - room}px`);
  }

  fit();
  addEventListener("resize", fit);
  document.fonts.addEventListener("loadingdone", fit);
})();
