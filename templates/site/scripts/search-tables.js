// A table or a chart in the search: which of its rows and columns a query means.
// generator/documents/site/search_tables.py describes it, and found.js marks them on the page.
class SearchTable {
  static #MOST_MARKED = 40; // rows
  static #MOST_QUOTED = 12; // cells

  #data;
  #columns;
  #rows;

  /** `families` gives those of a text's words. */
  constructor(data, families) {
    this.#data = data;
    const line = (name, ...cells) => ({
      inName: families(name),
      signs: SearchWords.split(name).map(SearchTable.isNegative),
      inCells: families(cells.filter((cell) => /\p{L}/u.test(cell)).join(" ")),
    });
    this.#columns = data.columns.map((name) => line(name));
    this.#rows = data.rows.map((row) => line(...row));
    this.inNames = [...new Set([...this.#columns, ...this.#rows].flatMap((line) => line.inName))];
  }

  /** Whether a word, as `SearchWords.split` gives it, has a minus sign. */
  static isNegative({ input, index }) {
    return /(^|[\s(…])[-−–]$/.test(input.slice(Math.max(0, index - 2), index));
  }

  /** A name counts for more than a cell, and a number for less if its sign is not the typed one. */
  static #fitOfLine({ inName, signs, inCells }, terms) {
    const isMisread = (term) => {
      const own = signs.filter((_, at) => term.has(inName[at]));
      return own.length > 0 && !own.includes(term.isNegative);
    };
    return 2 * SearchTable.#fit(inName, terms) + SearchTable.#fit(inCells, terms) - terms.filter(isMisread).length / 2;
  }

  /** How well some words answer the terms. Two that stand close, as in "squad size: 5", count more. */
  static #fit(words, terms) {
    const sureness = (term) => words.reduce((best, word) => Math.max(best, term.get(word) ?? 0), 0);
    const follows = (term, at) => words.slice(at + 1, at + 3).some((word) => term?.has(word));
    const isPair = (term, n) => words.some((word, at) => term.has(word) && follows(terms[n + 1], at));
    return terms.reduce((sum, term) => sum + sureness(term), 0) + terms.filter(isPair).length / 2;
  }

  /** The `indexes` of the rows or columns that `fit` best, none if all are alike, and the terms `left`. */
  static #best(lines, terms) {
    const fits = lines.map((line) => SearchTable.#fitOfLine(line, terms));
    const fit = fits.reduce((best, each) => Math.max(best, each), 0);
    const best = fits.flatMap((each, index) => (each === fit ? index : []));
    const left = terms.filter((term) => !lines[best[0]]?.inName.some((word) => term.has(word)));
    return { indexes: fit > 0 && (best.length < fits.length || fits.length === 1) ? best : [], fit, left };
  }

  /** The `rows` and `columns` that are meant, and the terms that are `left` out of their names. */
  spot(terms) {
    // A number may name a row as well as a column, so each side in turn has the first pick.
    const [rowsFirst, columnsFirst] = [this.#rows, this.#columns].map((lines) => SearchTable.#best(lines, terms));
    const columnsSecond = SearchTable.#best(this.#columns, rowsFirst.left);
    const rowsSecond = SearchTable.#best(this.#rows, columnsFirst.left);
    const isByRow = rowsFirst.fit + columnsSecond.fit >= columnsFirst.fit + rowsSecond.fit;
    const [rows, columns] = isByRow ? [rowsFirst, columnsSecond] : [rowsSecond, columnsFirst];
    const { left } = isByRow ? columns : rows;
    return { rows: rows.indexes.slice(0, SearchTable.#MOST_MARKED), columns: columns.indexes, left };
  }

  /** `href` is that of the table itself. */
  address(href, { rows, columns }) {
    const { id, stubs, labels } = this.#data;
    const [page, fragment] = href.split("#");
    const asked = [];
    if (!id && rows.length) asked.push(`label=${encodeURIComponent(labels[rows[0]])}`);
    if (id && rows.length > 1) asked.push(`rows=${rows.slice(1).map((row) => row + 1)}`);
    if (id && columns.length) asked.push(`columns=${columns.map((column) => stubs + column + 1)}`);
    const place = id && rows.length ? `${id}.${rows[0] + 1}` : fragment;
    return `${page}${asked.length ? "?" : ""}${asked.join("&")}#${place}`;
  }

  /** The rows as text, so that the list of results already shows the answer. */
  quote({ rows, columns }) {
    const quoted = columns.length ? columns : [...this.#data.columns.keys()].slice(0, SearchTable.#MOST_QUOTED);
    const lines = rows.map((row) => {
      const [name, ...cells] = this.#data.rows[row];
      const readings = quoted.filter((column) => cells[column]).map((column) => {
        const heading = this.#data.columns[column];
        return heading ? `${heading}: ${cells[column]}` : cells[column];
      });
      return [name, readings.join("; ")].filter(Boolean).join(" — ");
    });
    return lines.join(" · ");
  }
}
