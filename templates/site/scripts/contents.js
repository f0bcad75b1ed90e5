// Where the reader is on the page, marked in its contents.
(() => {
  "use strict";
  const idOf = (link) => decodeURIComponent(link.hash.slice(1));
  const links = [...document.querySelectorAll(".site-sections a")];
  const headings = [...new Set(links.map((link) => document.getElementById(idOf(link))))];
  let current;

  function reached() {
    const line = document.querySelector(".site-bar").offsetHeight + 60;
    const isAtEnd = scrollY > 0 && innerHeight + scrollY >= document.body.scrollHeight - 2;
    const target = document.querySelector(":target");
    // The last headings can never reach the top of the window.
    if (isAtEnd && headings.includes(target) && target.getBoundingClientRect().top > 0) return target;
    return headings.findLast((heading) => heading.getBoundingClientRect().top < line);
  }

  function mark() {
    const heading = reached();
    if (heading === current) return;
    current = heading;
    for (const link of links) {
      if (idOf(link) !== heading?.id) {
        link.removeAttribute("aria-current");
        continue;
      }
      link.setAttribute("aria-current", "location");
      const list = link.closest("nav");
      const top = link.offsetTop - list.scrollTop;
      if (top < 0 || top > list.clientHeight - 40) list.scrollTop += top - list.clientHeight / 2;
    }
  }

  addEventListener("scroll", mark, { passive: true });
  addEventListener("hashchange", mark);
  mark();
})();
