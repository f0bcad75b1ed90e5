# Each case is the game in sound/ with some faults, and all that `rulepress check` says of it.
# `edit` replaces text in a file, `add` writes a file, and `null` there deletes one.

a misspelt key:
  edit: {system.yaml: {"otherwise:": "otherwize:"}}
  says:
    - >-
      system.yaml:15: error: The key "otherwize" is unknown. Did you mean "otherwise"?

a misspelt section:
  edit: {system.yaml: {"constants:": "constans:"}}
  says:
    - >-
      system.yaml:3: error: The key "constans" is unknown. Did you mean "constants"?

a value of the wrong kind:
  edit: {system.yaml: {"target: 7": "target: 7.5", "might: number": "might: numbr"}}
  says:
    - >-
      system.yaml:4: error: 7.5 is not a whole number. Store it in tenths or per cent, and divide with //.
    - >-
      system.yaml:22: error: "numbr" is not a choice here. Did you mean "number"?

unknown names in formulas:
  edit: {system.yaml: {">= target": ">= targit", "6 + might": "6 + mihgt"}}
  says:
    - >-
      system.yaml:14: error: The name "targit" is unknown. Did you mean "target"?
    - >-
      system.yaml:25: error: The name "mihgt" is unknown. Did you mean "might"?

faults in every file at once:
  edit:
    system.yaml: {"roll: 2d6": "roll: 2x6", "rank: {of: ranks}": "rank: {off: ranks}"}
    layout.yaml: {'"#18628c"': "blue", "[might, hp]": "[might, hpp]"}
    en/labels.yaml: {"inputs:": "imputs:"}
    en/chapters/1-rolls.md: {"{{ target }}": "{{ tagret }}", "(#rolls)": "(#roles)", "3–5": "4–5"}
    en/roster.yaml: {"might: 2": "might: lots"}
  says:
    - >-
      en/chapters/1-rolls.md:3: error: The name "tagret" is unknown. Did you mean "target"?
    - >-
      en/chapters/1-rolls.md:7: warning: This roll table has a gap: no row covers 3. Add a row, or widen a range.
    - >-
      en/chapters/1-rolls.md:13: warning: The link "the rolls" leads to #roles, which is not in the book. Did you mean "rolls"?
    - >-
      en/labels.yaml:6: error: The key "imputs" is unknown. Did you mean "inputs"?
    - >-
      en/roster.yaml:2: error: "lots" is not a number. Write it like 3 or -2.
    - >-
      layout.yaml:1: error: "blue" is not a colour. Write it like "#18628c", in quotes.
    - >-
      layout.yaml:14: error: There is no field "hpp". Did you mean "hp"?
    - >-
      system.yaml:10: error: "2x6" is not a roll of dice. Write it like 2d6, 3d6kh2, 4dF, 5d{0,0,1}, d6!2 or (pool)d6. List different dice, as in [d6, d8], or give them a name each.
    - >-
      system.yaml:23: error: The key "off" is unknown. Did you mean "of"?

broken YAML in two sections hides no chapter:
  edit:
    system.yaml: {"{roll: 2d6}": "{roll: 2d6", "gritty: false": "gritty: false\n  target: 8"}
    en/chapters/1-rolls.md: {"(#rolls)": "(#roles)"}
  says:
    - >-
      en/chapters/1-rolls.md:13: warning: The link "the rolls" leads to #roles, which is not in the book. Did you mean "rolls"?
    - >-
      system.yaml:6: error: "target" is already set on line 4. Keep one.
    - >-
      system.yaml:11: error: This is not valid YAML: expected ',' or '}', but got ':'. Put the text in quotes if it holds a colon or starts with a sign; check the indent.

broken YAML in the labels:
  edit:
    en/labels.yaml: {"Hit points}": "Hit points"}
    en/chapters/1-rolls.md: {"::table odds": "::table odds\n::tabel odds"}
  says:
    - >-
      en/chapters/1-rolls.md:6: error: "::tabel" is unknown here. Did you mean "table"?
    - >-
      en/labels.yaml:9: error: This is not valid YAML: expected ',' or '}', but got '<stream end>'. Put the text in quotes if it holds a colon or starts with a sign; check the indent.

no format:
  edit:
    system.yaml: {"format: 1": "", "6 + might": "6 + mihgt"}
  says:
    - >-
      system.yaml:1: error: The format version is missing or wrong. Write `format: 1`.
    - >-
      system.yaml:25: error: The name "mihgt" is unknown. Did you mean "might"?

an unknown parent:
  edit: {system.yaml: {"format: 1": "format: 1\nextends: elrs"}}
  says:
    - >-
      system.yaml:2: error: There is no game "elrs". Did you mean "erls"? For a game of your own, give its folder's path.

a cell that cannot be computed:
  edit: {system.yaml: {"chance(action(bonus) == outcome)": "6 // bonus"}}
  says:
    - >-
      en/chapters/1-rolls.md:3: warning: The link "the odds" leads to #table-odds, which is not in the book. Correct it, or remove the link.
    - >-
      system.yaml:19: error: 6 is divided by zero (with bonus=0, outcome=fumble). Guard it with `if` or max(1, …).

a check that cannot be computed:
  edit: {system.yaml: {"inputs: {bonus: 0..3}": "inputs: {bonus: -1..3}", ">= target": ">= target // (bonus + 1)"}}
  says:
    - >-
      system.yaml:14: warning: 7 is divided by zero (with bonus=-1). Guard it with `if` or max(1, …).

a faulty setting:
  arguments: [--set, targt=8, --set, gritty=7]
  says:
    - >-
      --set targt=8: error: There is no constant "targt". Did you mean "target"?
    - >-
      --set gritty=7: error: "7" is neither true nor false. Write true or false.

an outcome out of the dice's reach:
  edit: {system.yaml: {"roll == 2": "roll == 1"}}
  says:
    - >-
      system.yaml:13: warning: The outcome "fumble" of action can never happen, whatever the inputs and the switches. Check its condition, those that are tried before it, and the inputs' ranges.

an outcome hidden by the one before it:
  edit: {system.yaml: {"gritty and roll == 2": "roll >= 4"}}
  says:
    - >-
      system.yaml:14: warning: The outcome "success" of action can never happen, whatever the inputs and the switches. Check its condition, those that are tried before it, and the inputs' ranges.

a fallback that is never needed:
  edit: {system.yaml: {"target: 7": "target: 2"}}
  says:
    - >-
      system.yaml:15: warning: The outcome "failure" of action can never happen, whatever the inputs and the switches. Check its condition, those that are tried before it, and the inputs' ranges.

an outcome that no option allows:
  edit: {system.yaml: {"gritty: false": "gritty: {value: 0, options: [0, 1]}", "gritty and roll == 2": "roll == gritty"}}
  says:
    - >-
      system.yaml:13: warning: The outcome "fumble" of action can never happen, whatever the inputs and the switches. Check its condition, those that are tried before it, and the inputs' ranges.

an outcome that one option allows:
  edit: {system.yaml: {"gritty: false": "gritty: {value: 0, options: [0, 2]}", "gritty and roll == 2": "roll == gritty"}}
  says: []

an outcome that one of two like checks gives:
  edit:
    system.yaml: {"tables:": "  helped: {like: action, dice: {roll: 3d6}}\ntables:"}
    en/labels.yaml: {"action: Action": "action: Action, helped: Helped"}
  says: []

a check too large to try whole:
  edit:
    system.yaml: {"{bonus: 0..3}\n": "{bonus: 0..3, target: {from: 1, to: 9000, default: 7}}\n", "roll == 2": "roll == 1"}
  says:
    - >-
      system.yaml:9: notice: This check has too many cases to try them all; those tried never give fumble. Narrow its inputs' ranges to be sure.

a roll table with a gap:
  edit: {en/chapters/1-rolls.md: {"3–5": "5"}}
  says:
    - >-
      en/chapters/1-rolls.md:7: warning: This roll table has a gap: no row covers 3–4. Add a row, or widen a range.

a roll table with an overlap:
  edit: {en/chapters/1-rolls.md: {"3–5": "2–5"}}
  says:
    - >-
      en/chapters/1-rolls.md:10: warning: This row overlaps an earlier one at 2. Give each total one row.

a roll table with a row out of reach:
  edit: {en/chapters/1-rolls.md: {"| 6 | Storm |": "| 6 | Storm |\n| 7–8 | Snow |"}}
  says:
    - >-
      en/chapters/1-rolls.md:12: warning: d6 cannot roll 7–8. Keep within 1–6.

dead links:
  edit: {en/chapters/1-rolls.md: {"(#rolls)": "(#rols) and [more](2-more.md)"}}
  says:
    - >-
      en/chapters/1-rolls.md:13: warning: The link "the rolls" leads to #rols, which is not in the book. Did you mean "rolls"?
    - >-
      en/chapters/1-rolls.md:13: warning: The link "more" leads to 2-more.md, which is not in the book. Correct it, or remove the link.

missing pictures:
  edit:
    en/chapters/1-rolls.md: {"See": "![A map](map.png) See"}
    layout.yaml: {"formats:": "cover: {image: cover.jpg}\nformats:"}
  add: {custom.css: "body { background: url(paper.png) }"}
  says:
    - >-
      custom.css:1: error: There is no file "paper.png". Correct its path.
    - >-
      en/chapters/1-rolls.md:13: error: There is no file "map.png". Correct its path.
    - >-
      layout.yaml:2: error: There is no file "cover.jpg". Correct its path.

a font that is none:
  edit: {layout.yaml: {"formats:": "fonts: {text: {regular: mine.ttf}}\nformats:"}}
  add: {mine.ttf: Not a font}
  says:
    - >-
      layout.yaml:2: error: "mine.ttf" is not a font. Use a .ttf or an .otf.

a letter that no font has:
  edit: {en/chapters/1-rolls.md: {"See": "龍 See"}}
  says:
    - >-
      en/chapters/1-rolls.md:13: warning: No font has 龍 (U+9F8D), so ◊ is printed instead. Use other signs, or name a font that has them in layout.yaml.

faults in text for the GM and for players:
  add: {en/chapters/2-more.md: "# More\n\n{{ targe }}\n\n::: gm\n::chart odds\n:::\n"}
  says:
    - >-
      en/chapters/2-more.md:3: error: The name "targe" is unknown. Did you mean "target"?
    - >-
      en/chapters/2-more.md:6: error: There is no chart "odds". None is defined.

a faulty value is reported once, however often it is used:
  add: {en/chapters/2-more.md: "# More\n\n::let a = targe\n::let b = a + 1\n\n{{ a }} {{ b }}\n"}
  says:
    - >-
      en/chapters/2-more.md:3: error: The name "targe" is unknown. Did you mean "target"?

a template of the game's own:
  add: {templates/handbook/book.html: "\n{{ titel }}"}
  says:
    - >-
      templates/handbook/book.html: notice: This replaces one of Rulepress's templates, and can put a script into a page. Read it if you did not write it.
    - >-
      templates/handbook/book.html:2: error: This template fails: 'titel' is undefined. Correct it, or delete it to use Rulepress's.

unknown names on the screen, a handout, the cards and the sheet:
  edit:
    layout.yaml: {"table: odds, cite": "table: ods, cite", "text: advice": "text: advise", "rank: ranks": "rank: rnks", "hp]": "hpp]"}
  says:
    - >-
      layout.yaml:5: error: There is no table "ods". Did you mean "odds"?
    - >-
      layout.yaml:9: error: en/labels.yaml has no "advise" under `blocks`. Did you mean "advice"?
    - >-
      layout.yaml:11: error: There is no lookup "rnks". Did you mean "ranks"?
    - >-
      layout.yaml:14: error: There is no field "hpp". Did you mean "hp"?

a citation of nothing:
  edit: {layout.yaml: {"cite: rolls": "cite: roles"}}
  says:
    - >-
      layout.yaml:5: error: The players' handbook in en has no "roles" to cite. Did you mean "rolls"?

a misspelt key in a panel hides nothing else:
  edit: {layout.yaml: {"cite: rolls": "cites: rolls", "text: advice": "text: advise"}}
  says:
    - >-
      layout.yaml:5: error: The key "cites" is unknown. Did you mean "cite"?
    - >-
      layout.yaml:9: error: en/labels.yaml has no "advise" under `blocks`. Did you mean "advice"?

views that nothing prints:
  edit:
    layout.yaml: {"{bonus: signed}": "{bonuss: signed}\ntables:\n  short: {table: odds, rows: bonsu}\ncharts:\n  bars: {kind: bars, table: ods}"}
  says:
    - >-
      layout.yaml:2: warning: "bonuss" under `formats` names nothing in this game. Did you mean "bonus"?
    - >-
      layout.yaml:4: error: odds has no axis "bonsu". Did you mean "bonus"?
    - >-
      layout.yaml:6: error: There is no table "ods". Did you mean "odds"?

missing and stray labels:
  edit: {en/labels.yaml: {"success: Success": "sucess: Success", ", seasoned: Seasoned": "", "title: Border Watch": "interface: {contens: Inside}"}}
  says:
    - >-
      en/labels.yaml:1: warning: The game has no "title", so it is called game. Add `title:`.
    - >-
      en/labels.yaml:1: warning: "contens" under `interface` names nothing in this game. Did you mean "contents"?
    - >-
      en/labels.yaml:7: warning: "sucess" under `outcomes` names nothing in this game. Did you mean "success"?
    - >-
      system.yaml:7: warning: "seasoned" has no label in en/labels.yaml, so it is printed as Seasoned. Name it under `lookups.ranks` there.
    - >-
      system.yaml:14: warning: "success" has no label in en/labels.yaml, so it is printed as Success. Name it under `outcomes` there.

references in labels that nothing prints:
  edit: {en/labels.yaml: {"{{ might }}": "{{ migth }}", "gritty: Gritty play": "gritty: {name: Gritty, note: '{{ grity }}'}"}}
  says:
    - >-
      en/labels.yaml:2: error: The name "grity" is unknown. Did you mean "gritty"?
    - >-
      en/labels.yaml:11: error: The name "migth" is unknown. Did you mean "might"?

a language with no files:
  edit: {system.yaml: {"[en]": "[en, ru]"}}
  add: {layout.yaml: null}
  says:
    - >-
      en/chapters/1-rolls.md:1: warning: This chapter has no translation into ru. Add ru/chapters/1-rolls.md, or take ru out of `languages`.
    - >-
      en/roster.yaml:1: warning: These characters have no translation into ru. Add ru/roster.yaml.
    - >-
      system.yaml:2: warning: There is no ru/labels.yaml, so ids are printed in place of names. Add it, starting with `title:`.

a translation with holes:
  edit:
    system.yaml: {"[en]": "[en, ru]"}
    en/labels.yaml: {"blocks:": "subtitle: A small game\nglossary: {fumble: Fumble}\nblocks:"}
  add:
    ru/labels.yaml: |
      title: Дозор
      constants: {target: Цель, gritty: Суровая игра}
      lookups: {ranks: {green: Новичок, seasoned: Ветеран}}
      checks: {action: Действие}
      inputs: {bonus: Бонус}
      outcomes: {fumble: Провал, success: Успех, failure: Неудача}
      tables: {odds: Шансы}
      fields: {might: Сила, rank: Звание}
      limits: {mortal: Слишком много силы.}
      blocks: {panel: За столом, advice: Совет}
    ru/chapters/1-rolls.md: "# Броски {#rolls}"
    ru/chapters/2-more.md: "# Ещё"
    ru/roster.yaml: "characters: [{name: Ада}]"
  says:
    - >-
      en/labels.yaml:12: warning: "subtitle" has no translation into ru. Add `subtitle` to ru/labels.yaml.
    - >-
      en/labels.yaml:13: warning: "fumble" has no translation into ru. Add `glossary.fumble` to ru/labels.yaml.
    - >-
      en/labels.yaml:16: warning: The text of "advice" has no translation into ru. Add `blocks.advice.text` to ru/labels.yaml.
    - >-
      ru/chapters/2-more.md:1: warning: This chapter has no translation into en. Add en/chapters/2-more.md, or take en out of `languages`.
    - >-
      system.yaml:25: warning: "hp" has no label in ru/labels.yaml, so it is printed as Hp. Name it under `fields` there.

faults in the samples and in a roster:
  edit: {en/roster.yaml: {"rank: green": "rank: gren"}}
  add: {party.csv: "name,might\nBo,9\nCy,strong\n"}
  arguments: [--roster, game/party.csv]
  says:
    - >-
      en/roster.yaml:2: error: "gren" is not a choice here. Did you mean "green"?
    - >-
      party.csv:2, row 2: warning: Bo: A might of 9 is too much.
    - >-
      party.csv:3, row 3, column B (might): error: "strong" is not a number. Write it like 3 or -2.

a roster that is not there:
  edit: {en/chapters/1-rolls.md: {"(#rolls)": "(#roles)"}}
  arguments: [--roster, party.csv]
  says:
    - >-
      en/chapters/1-rolls.md:13: warning: The link "the rolls" leads to #roles, which is not in the book. Did you mean "rolls"?
    - >-
      party.csv: error: There is no such file. Check the path.

habits from other tools:
  edit:
    system.yaml: {"{roll: 2d6}": 2d6, "inputs: {bonus: 0..3}": "inputs: {bonus: 0-3}", "might: number": "might: {type: int, max: 4}", "rank: {of: ranks}": "rank: ranks"}
    en/labels.yaml: {"title: Border Watch": "title: Border Watch\nauthor: Me"}
  says:
    - >-
      en/labels.yaml:2: error: The key "author" is unknown. Did you mean "credits"?
    - >-
      system.yaml:10: error: "dice" should be a mapping. Give it a name: {roll: 2d6}.
    - >-
      system.yaml:11: error: "0-3" is not a range. Write 0..3.
    - >-
      system.yaml:22: error: "int" is not a choice here. Did you mean "number"?
    - >-
      system.yaml:22: error: The key "max" is unknown. Write it under `limits`, as might <= 4.
    - >-
      system.yaml:23: error: "ranks" is not a choice here. Use one of: text, long_text, number, decimal, boolean, dice, choice, list, rows. For a row of a lookup, write {of: ranks}.

habits from other formulas:
  edit:
    system.yaml: {"== outcome": "== failure", "6 + might": "floor(might)", "rank: {of: ranks}": "rank: {type: list, of: ranks}"}
  says:
    - >-
      system.yaml:19: error: The name "failure" is unknown. For the id, write 'failure'.
    - >-
      system.yaml:23: error: A list field has no `of`. For a list of choices, write {rows: {choice: {of: ranks}}}.
    - >-
      system.yaml:25: error: The name "floor" is unknown. To divide and round down, write a // b.

a lookup placed as a table:
  add: {en/chapters/2.md: "# Ranks\n\n::table ranks\n"}
  says:
    - >-
      en/chapters/2.md:3: error: "ranks" is a lookup, not a table. To print it, add `ranks: {axes: {row: ranks}}` under `tables` in system.yaml.

several choices parted by commas:
  edit: {en/roster.yaml: {"rank: green": "rank: 'green, seasoned'"}}
  says:
    - >-
      en/roster.yaml:2: error: "green, seasoned" is not a choice here. Give one choice. In a list, part the items with ; and not with commas.

a secret and a directive that are nearly right:
  add: {en/chapters/2.md: "# Plot {gm}\n\n:: table odds\n"}
  says:
    - >-
      en/chapters/2.md:1: notice: "{gm}" is taken for a GM mark, so the players do not get this text. Write {.gm} or ::: gm to be sure, or remove it.
    - >-
      en/chapters/2.md:3: warning: ":: table" is printed as text. Write ::table.

a directive with one colon, and an emoji's name:
  add: {en/chapters/2.md: "# Plot\n\n:table odds\n\n:chart: Up we go.\n"}
  says:
    - >-
      en/chapters/2.md:3: warning: ":table" is printed as text. Write ::table.

a faulty table that a chart draws:
  edit:
    system.yaml: {"== outcome)": "= outcome)"}
    layout.yaml: {"screen:": "charts: {bars: {kind: bars, table: odds}}\nscreen:"}
  says:
    - >-
      system.yaml:19: error: The formula "chance(action(bonus) = outcome)" cannot be read. Compare with ==.

a row that is nearly another:
  edit: {system.yaml: {"seasoned: {bonus: 2}": "seasoned: {bonus: 2}, seasonde: {bonus: 3}"}}
  says:
    - >-
      system.yaml:7: warning: "seasonde" has no label in en/labels.yaml, so it is printed as Seasonde. Name it under `lookups.ranks` there. Or did you mean "seasoned"?
