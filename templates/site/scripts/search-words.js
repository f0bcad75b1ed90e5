// A book's words in families of forms. generator.game.text.word_forms.py makes the lists.
class SearchWords {
  // Scripts that have no spaces are searched letter by letter.
  static #SIGN = String.raw`[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]`;
  static #WORD = RegExp(String.raw`${this.#SIGN}|(?:(?!${this.#SIGN})[\p{L}\p{N}\p{M}])+`, "gu");
  // The die's letter differs by language, as in 2d6, 2к6 and 2W6. It may end what has been typed so far.
  static #DIE = /(?<!\p{L})[кдw](?=\d)|(?<=\d)[кдw]$/gu;

  static fold(word) {
    const marked = word.toLowerCase().replace(SearchWords.#DIE, "d").normalize("NFD").replaceAll("и\u0306", "й");
    return marked.replace(/[\u0300-\u036f]/g, "").normalize("NFC").replaceAll("ß", "ss");
  }

  /** Each word of `text`, as a match of a regular expression. */
  static split(text) {
    return [...text.matchAll(SearchWords.#WORD)];
  }

  #forms = new Map();
  #stems = new Map();
  #written = new Map();
  #stemsOf;
  #endings;

  constructor({ forms, stems, endings }) {
    this.#stemsOf = stems.map((list) => list.split(" "));
    this.#endings = new Set(endings);
    forms.forEach((list, family) => {
      for (const form of list.split(" ")) this.#forms.set(form, family);
      for (const stem of this.#stemsOf[family]) {
        this.#stems.set(stem, [...(this.#stems.get(stem) ?? []), family]);
      }
    });
  }

  /** The family of a word of the book. One that is not listed, such as a number, starts its own. */
  familyOf(written) {
    if (!this.#written.has(written)) {
      const form = SearchWords.fold(written);
      if (!this.#forms.has(form)) this.#forms.set(form, this.#stemsOf.push([]) - 1);
      this.#written.set(written, this.#forms.get(form));
    }
    return this.#written.get(written);
  }

  /** The families that a typed word may mean, each with how surely, up to 1. */
  meanings(typed) {
    const word = SearchWords.fold(typed);
    const isKnown = this.#forms.has(word);
    const own = isKnown ? [this.#forms.get(word)] : this.#byEnding(word);
    // Longer words are found from the stem, so that all forms of a word find the same.
    const stems = own.flatMap((family) => this.#stemsOf[family]).filter((stem) => stem.length > 3);
    const isLonger = (form) => stems.some((stem) => SearchWords.#holds(form, stem));
    const meanings = new Map();
    for (const [form, family] of this.#forms) {
      if (!isKnown && form.startsWith(word)) meanings.set(family, 0.9);
      else if (!meanings.has(family) && isLonger(form)) meanings.set(family, 0.3);
    }
    for (const family of own) meanings.set(family, 1);
    return meanings.size ? meanings : this.#nearest(word);
  }

  // A long stem is also sought within compounds, as бросок is in спасбросок.
  static #holds(form, stem) {
    return stem.length > 4 ? form.includes(stem) : form.startsWith(stem);
  }

  #byEnding(word) {
    for (let length = word.length; length >= 2; length--) {
      const families = this.#stems.get(word.slice(0, length));
      const ending = word.slice(length);
      if (families && (!ending || this.#endings.has(ending))) return families;
    }
    return [];
  }

  // For an ending that is not listed, or a slip near the end: words that start the same.
  #nearest(word) {
    for (let length = word.length - 1; length >= Math.max(4, word.length - 3); length--) {
      const start = word.slice(0, length);
      const alike = [...this.#forms].filter(([form]) => form.startsWith(start));
      if (alike.length) return new Map(alike.map(([, family]) => [family, 0.3]));
    }
    return new Map();
  }
}
