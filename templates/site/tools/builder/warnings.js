// The limits that a character breaks, worded as generator/game/text/words.py words them.

function partText(part, entries, breach) {
  if (typeof part === "string") return part;
  const character = games[part.variant].character(entries);
  const row = breach.field === null ? null : character.rows(breach.field)[breach.row];
  const value = character.compute(part.formula, row);
  if (part.wording === "either") return part.forms[value && String(value) !== "0" ? 0 : 1];
  const text = value === null ? "\u2013" : cased(write(part, value), part.format);
  const spelt = new Map(part.spelt).get(text);
  if (!part.wording) return spelt || text;
  const printed = Number(text.match(/\d+/)?.[0] ?? 0);
  const word = numbers.plural(
    printed,
    part.forms,
    plan.language,
    !text.includes(labels.decimal_mark),
  );
  if (part.wording === "word") return word;
  return spelt ? `${spelt} ${word}` : `${text}\u00a0${word}`;
}

function cased(text, format) {
  if (format.includes("lower")) return text.slice(0, 1).toLowerCase() + text.slice(1);
  return format.includes("capital") ? text.slice(0, 1).toUpperCase() + text.slice(1) : text;
}

const MOST_ROWS_NAMED = 10;

const limitOfBreach = ({ field, limit }) =>
  plan.limits.find(({ of, id }) => of === field && id === limit);

// The counterpart of rules/verdicts.py. `judged` are the entries without the rows that lack a value.
function verdictOn(limit, entries, whole) {
  const { about } = limit;
  const blanks = [];
  let [judged, character] = [entries, whole];
  for (;;) {
    const { holds, blank } = character.judge(limit);
    if (holds !== null && holds !== undefined) return { about, isBroken: !holds, judged, blanks };
    if (!blank) break;
    if (!blank.column) {
      const readsWritten = limitOfBreach(about).reads.some((id) => !isBlank(entries[id]));
      if (blanks.length || about.field || readsWritten) blanks.push(blankName(blank, []));
      break;
    }
    const lacks = (row) => row.value(blank.column) === null;
    const lacking = whole.rows(blank.field).flatMap((row, index) => (lacks(row) ? [index] : []));
    blanks.push(blankName(blank, lacking));
    if (blank.field === about.field) break;
    const rows = character.rows(blank.field);
    judged = { ...judged, [blank.field]: judged[blank.field].filter((_, at) => !lacks(rows[at])) };
    character = game.character(judged);
  }
  return { about, isBroken: false, judged, blanks };
}

function blankName({ field: id, column }, rows) {
  const field = fields.get(id);
  if (!column) return label("limit_blank", { field: field.name });
  const numbers = rows.slice(0, MOST_ROWS_NAMED).map((index) => index + 1);
  return label(rows.length > 1 ? "limit_blank_rows" : "limit_blank_row", {
    field: field.columns.find((each) => each.id === column).name,
    list: field.name,
    rows: (rows.length > MOST_ROWS_NAMED ? [...numbers, "…"] : numbers).join(", "),
  });
}

// As generator/game/character/limits.py words them.
function limitMessages(entries) {
  const character = game.character(entries);
  const verdicts = character.limits().map((limit) => verdictOn(limit, entries, character));
  const broken = verdicts.filter(({ isBroken }) => isBroken);
  const told = broken.flatMap(({ blanks }) => blanks);
  const others = [...new Set(verdicts.flatMap(({ blanks }) => blanks))];
  return [
    ...broken.map(({ about, judged, blanks }) => {
      const parts = limitOfBreach(about).parts.map((part) => partText(part, judged, about));
      const notes = blanks.map((blank) => label("limit_uncounted", { blank }));
      return [parts.join("").trim(), ...notes].join(" ");
    }),
    ...others
      .filter((blank) => !told.includes(blank))
      .map((blank) => label("limit_unchecked", { blank })),
  ];
}

function warningsOf(record) {
  if (isBlank(record)) return [];
  const entries = entriesOf(record);
  const faults = unreadable(record).map(({ name, holder, key, field }) => {
    const unlisted = field.type === "dice" ? "builder_not_dice" : "builder_not_a_number";
    const wording = field.options.length ? "builder_not_a_choice" : unlisted;
    return label(wording, { field: name, text: asText(holder[key]) });
  });
  return [...faults, ...limitMessages(entries)];
}

function showWarnings(record) {
  const warnings = warningsOf(record);
  const panel = find("#builder-warnings");
  const count = make("b", {}, label("builder_warnings", { count: warnings.length }));
  const known = findAll("li", panel).map((item) => item.textContent);
  panel.hidden = !warnings.length;
  find("summary", panel).replaceChildren(count, " ", make("span", {}, warnings[0] ?? ""));
  find("ul", panel).replaceChildren(...warnings.map((text) => make("li", {}, text)));
  // A screen reader hears only what is new.
  find("#builder-spoken").textContent = warnings.filter((text) => !known.includes(text)).join(" ");
}
