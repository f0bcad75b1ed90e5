# How the language writes.
decimal_mark: .
quotes: “”‘’
die: d
number_words: zero / one / two / three / four / five / six / seven / eight / nine / ten
"yes": "yes"
"no": "no"

# The documents.
handbook: Handbook
gm_handbook: Game Master’s Handbook
screen: GM Screen
handouts: Handouts
gm_handouts: Game Master’s Handouts
sheet: Character Sheet

# Marks and captions.
page: p.
table_number: Table {number}
figure_number: Figure {number}
continued: continued
chance: Chance
ruling: Ruling
ruling_number: Ruling {number}
suggested: Suggested
suggested_means: our rule, not the designer’s
ruling_means: our reading of an unclear rule
example: Example
note: Note
gm_only: Game Master only
option: "Option: {name}"
option_in_force: "In force: {name}"
with_rerolls: "{dice} with rerolls"
dice_showing: "Dice: {faces}"
table: Table
picture: A picture
uses_suggested: Uses suggested values
