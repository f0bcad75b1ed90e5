// On a narrow screen, the menu as a drawer.
(() => {
  "use strict";
  const button = document.querySelector(".site-menu-button");
  const menu = document.querySelector(".site-menu");
  if (!button || !menu) return;
  const isOpen = () => document.body.classList.contains("menu-open");
  const current = menu.querySelector('[aria-current="page"]');

  function setOpen(open) {
    document.body.classList.toggle("menu-open", open);
    button.setAttribute("aria-expanded", open);
    for (const covered of document.querySelectorAll("main, .site-foot")) covered.inert = open;
    if (open) current?.focus({ preventScroll: true });
  }

  button.setAttribute("role", "button");
  button.setAttribute("aria-controls", menu.id);
  setOpen(false);
  if (current && current.offsetTop > menu.clientHeight * 0.7) {
    menu.scrollTop = current.offsetTop - menu.clientHeight / 4;
  }

  button.addEventListener("keydown", (event) => {
    if (event.key !== " ") return;
    event.preventDefault();
    button.click();
  });
  document.addEventListener("click", (event) => {
    if (button.contains(event.target)) {
      event.preventDefault();
      setOpen(!isOpen());
    } else if (isOpen() && (event.target.closest("a") || !menu.contains(event.target))) {
      setOpen(false);
    }
  });
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || !isOpen()) return;
    setOpen(false);
    button.focus();
  });
  matchMedia("(min-width: 60rem)").addEventListener("change", () => setOpen(false));
})();
"ejected_site_scripts_menu_js";
