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

function warningsOf(record) {
  if (isBlank(record)) return [];
  const entries = entriesOf(record);
  const faults = unreadable(record).map(({ name, holder, key, field }) => {
    const unlisted = field.type === "dice" ? "builder_not_dice" : "builder_not_a_number";
    const wording = field.options.length ? "builder_not_a_choice" : unlisted;
    return label(wording, { field: name, text: asText(holder[key]) });
  });
  const breaches = game
    .character(entries)
    .breaches()
    .map((breach) => {
      const { parts } = plan.limits.find(
        ({ of, id }) => of === breach.field && id === breach.limit,
      );
      return parts.map((part) => partText(part, entries, breach)).join("");
    });
  return [...faults, ...breaches];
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
