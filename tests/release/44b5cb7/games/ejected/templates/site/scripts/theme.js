// The reader's choice of theme. This runs before the page is drawn, so that it never flashes.
(() => {
  "use strict";
  const KEY = "rulepress-theme";
  const root = document.documentElement;
  const device = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : device.matches);

  function restore() {
    try {
      const theme = localStorage.getItem(KEY);
      if (theme === "dark" || theme === "light") root.dataset.theme = theme;
    } catch {
      // Where storage is forbidden, the theme is the device's.
    }
  }

  function toggle() {
    root.dataset.theme = isDark() ? "light" : "dark";
    try {
      localStorage.setItem(KEY, root.dataset.theme);
    } catch {
      // The choice then lasts for this page only.
    }
  }

  root.classList.add("scripted");
  restore();
  addEventListener("DOMContentLoaded", () => {
    const button = document.querySelector(".site-theme");
    const show = () => button.setAttribute("aria-pressed", isDark());
    button.addEventListener("click", toggle);
    button.addEventListener("click", show);
    device.addEventListener("change", show);
    // Going back can bring up a page as it was left.
    addEventListener("pageshow", restore);
    addEventListener("pageshow", show);
    show();
  });
})();
"ejected_site_scripts_theme_js";
