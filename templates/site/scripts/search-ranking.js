// One book's passages, ranked for a query: BM25, with more weight on titles and on phrases.
class SearchIndex {
  static #EXCERPT = 170; // letters
  static #MOST_TERMS = 12;

  #words;
  #passages;
  #holders = new Map();
  #usualLength;

  constructor(data) {
    this.language = data.language;
    this.#words = new SearchWords(data);
    const families = (text) => SearchWords.split(text).map(([word]) => this.#words.familyOf(word));
    this.#passages = data.passages.map(([href, title, trail, text, { table, download } = {}]) => ({
      href, title, trail, text, download, inTitle: families(title), inText: families(text),
      table: table && new SearchTable(table, families),
    }));
    for (const passage of this.#passages) {
      for (const family of new Set([...passage.inTitle, ...passage.inText, ...(passage.table?.inNames ?? [])])) {
        if (!this.#holders.has(family)) this.#holders.set(family, []);
        this.#holders.get(family).push(passage);
      }
    }
    const total = this.#passages.reduce((sum, passage) => sum + passage.inText.length, 0);
    this.#usualLength = total / this.#passages.length || 1;
  }

  /** The passages with the most of the query's words. `missing` counts the words that one lacks. */
  find(query) {
    const typed = SearchWords.split(query).slice(0, SearchIndex.#MOST_TERMS);
    const terms = typed.map((found) =>
      Object.assign(this.#words.meanings(found[0]), { isNegative: SearchTable.isNegative(found) }),
    );
    const hits = new Map();
    for (const term of terms) {
      const holders = new Set([...term.keys()].flatMap((family) => this.#holders.get(family) ?? []));
      const rarity = Math.log(1 + this.#passages.length / holders.size);
      for (const passage of holders) {
        const hit = hits.get(passage) ?? { passage, terms, score: 0, missing: terms.length };
        hit.score += rarity * this.#weight(passage, term);
        hit.missing -= 1;
        hits.set(passage, hit);
      }
    }
    const found = [...hits.values()].filter((hit) => hit.missing <= terms.length / 2);
    for (const hit of found) {
      hit.score *= SearchIndex.#bonus(hit.passage, terms);
      if (hit.passage.table) SearchIndex.#aim(hit);
    }
    return found;
  }

  // A query that is more than a table's title leads to the rows and columns that it names.
  static #aim(hit) {
    const { table, inTitle, href } = hit.passage;
    const isInTitle = (term) => inTitle.some((family) => term.has(family));
    if (hit.terms.every(isInTitle)) return;
    const spot = table.spot(hit.terms);
    Object.assign(hit, { href: table.address(href, spot), spot });
    const sides = [spot.rows, spot.columns].filter((indexes) => indexes.length).length;
    if (hit.terms.length > 1 && spot.left.every(isInTitle)) hit.score *= [1, 1.5, 3][sides];
  }

  // For the words standing together, and for a chapter that is named by them.
  static #bonus({ trail, inTitle, inText }, terms) {
    const startsPhrase = (_, at, list) => terms.every((term, n) => term.has(list[at + n]));
    const isPhrase = terms.length > 1 && (inTitle.some(startsPhrase) || inText.some(startsPhrase));
    const isNamed = terms.every((term) => inTitle.some((family) => term.get(family) > 0.5));
    return (isPhrase ? 2 : 1) * (isNamed && !trail ? 1.6 : 1);
  }

  #weight({ inTitle, inText, table }, term) {
    const countIn = (families) => families.reduce((sum, family) => sum + (term.get(family) ?? 0), 0);
    const count = Math.max(countIn(inText), countIn(table?.inNames ?? []));
    const named = Math.max(0, ...inTitle.map((family) => term.get(family) ?? 0));
    const damping = 0.6 + (0.6 * inText.length) / this.#usualLength;
    return (2.2 * count) / (count + damping) + named * (1.5 + 2 / Math.max(1, inTitle.length));
  }

  /** `text` in pieces, of which every second is a word that was sought. */
  pieces(text, terms) {
    const pieces = [];
    let end = 0;
    for (const found of SearchWords.split(text)) {
      if (!terms.some((term) => term.has(this.#words.familyOf(found[0])))) continue;
      pieces.push(text.slice(end, found.index), found[0]);
      end = found.index + found[0].length;
    }
    return [...pieces, text.slice(end)];
  }

  /** The stretch of a hit's text that holds the most of the query. */
  excerpt({ passage, terms, spot }) {
    const text = spot?.rows.length ? passage.table.quote(spot) : passage.text;
    const words = SearchWords.split(text);
    const inText = words.map(([word]) => this.#words.familyOf(word));
    let best = { at: 0, worth: 0 };
    inText.forEach((family, at) => {
      if (!terms.some((term) => term.has(family))) return;
      const near = inText.slice(at, at + 12);
      const sureness = (term) => Math.max(...near.map((other) => term.get(other) ?? 0));
      const worth = terms.reduce((sum, term) => sum + sureness(term), 0);
      if (worth > best.worth) best = { at, worth };
    });
    const start = best.at > 7 ? words[best.at - 5].index : 0;
    const end = words.find((word) => word.index > start + SearchIndex.#EXCERPT)?.index;
    const stretch = text.slice(start, end).trim();
    return `${start ? "…" : ""}${end ? `${stretch.replace(/[\s.,:;·(«“—]+$/, "")}…` : stretch}`;
  }
}
