// The language switch keeps the reader's place. generator/documents/site/twins.py knows where to.
(() => {
  "use strict";

  /** Of the places with these ids, the one that is being read. */
  function reached(ids) {
    const topOf = (place) => place.getBoundingClientRect().top;
    const places = ids.flatMap((id) => document.getElementById(id) ?? []).sort((a, b) => topOf(a) - topOf(b));
    const isAtEnd = innerHeight + scrollY >= document.body.scrollHeight - 2;
    // What a link has led to may stand lower than the top of the window, as a page's end does.
    const target = document.querySelector(":target");
    const isAtTarget = target && topOf(target) >= 0 && topOf(target) < innerHeight / (isAtEnd ? 1 : 2);
    const line = isAtTarget ? topOf(target) + 1 : document.querySelector(".site-bar").offsetHeight + 60;
    return places.findLast((place) => topOf(place) < line);
  }

  for (const link of document.querySelectorAll(".site-bar a[hreflang]")) {
    const page = link.href;
    const places = JSON.parse(link.dataset.places);
    const ids = Object.keys(places);
    function aim() {
      // A tool and a list keep their settings in the address.
      const place = ids.length ? (places[reached(ids)?.id] ?? "") : location.search + location.hash;
      link.href = new URL(place, page);
    }
    for (const type of ["click", "auxclick", "contextmenu"]) link.addEventListener(type, aim);
  }
})();
