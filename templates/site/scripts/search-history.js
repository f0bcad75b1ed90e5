// What the search remembers. Where it fills the screen it is a step in the browser's history,
// so that Back closes it, and Back from a result opens it again.
class SearchHistory {
  static #KEY = "rulepress-search";

  #fillsScreen = matchMedia("(max-width: 43.99rem)");
  #isOpen = false;
  #hasStep = false;
  #isLeavingStep = false;

  /** `show` is given the query to open the search with, or nothing to close it. */
  constructor(show) {
    const follow = (state) => {
      this.#hasStep = this.#isOpen = typeof state?.search === "string";
      show(state?.search);
    };
    addEventListener("popstate", ({ state }) => {
      if (!this.#isLeavingStep) return follow(state);
      this.#isLeavingStep = false;
      if (this.#isOpen) this.opened();
    });
    addEventListener("pageshow", (event) => event.persisted && follow(history.state));
    // A tool may rewrite the history's state as it starts, so that is read at once.
    const { state } = history;
    if (state?.search !== undefined) queueMicrotask(() => follow(state));
  }

  /** The last query in this tab. */
  get query() {
    try {
      return sessionStorage.getItem(SearchHistory.#KEY) ?? "";
    } catch {
      return "";
    }
  }

  set query(text) {
    try {
      sessionStorage.setItem(SearchHistory.#KEY, text);
    } catch {
      // Where storage is forbidden, the query lasts for this page only.
    }
  }

  opened() {
    this.#isOpen = true;
    if (this.#hasStep || this.#isLeavingStep || !this.#fillsScreen.matches) return;
    history.pushState({ search: this.query }, "");
    this.#hasStep = true;
  }

  closed() {
    if (this.#hasStep) history.back();
    this.#isLeavingStep ||= this.#hasStep;
    this.#isOpen = this.#hasStep = false;
  }

  /** The reader goes to a result of `query`. The step stays, to come back to. */
  leave(query) {
    if (this.#hasStep) history.replaceState({ search: query }, "");
    this.#hasStep = false;
  }
}
