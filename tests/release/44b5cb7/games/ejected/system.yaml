# yaml-language-server: $schema=.schemas/system.json
# House rules. Write only what differs: all the rest comes from the game that this one extends.
# Mappings merge, lists replace, and `null` deletes.
#
#   rulepress diff .          shows which odds have moved
#   rulepress build           makes all the documents, with a page of the changes
#   rulepress eject . FILE    copies an inherited chapter or template here, to edit it
format: 1
extends: "../watch"
languages: [en, ru]

# To change a constant, take the # off `constants:` and off its line.
# constants:
#   target: 7       # Target
#   gritty: false   # Gritty play
#   lanterns: true  # Lanterns
#   pace: steady    # Pace
#   healing: slow   # Healing
#   budget: 8       # Budget

# A lookup takes new rows, and new values in its rows. Name a new row in labels.yaml.
# lookups:
#   ranks:
#     green: {bonus: 0, cost: 1, letter: G}
#   covers:
#     open: 0
#   weapons:
#     knife: {harm: "1d4+1", heavy: false, edge: G}

# A new chapter is a Markdown file, such as en/chapters/03_house-rules.md.
# Chapters are printed in the order of their file names. These are inherited:
#   01-rolls.md
#   02-plans.md
#   03-cast.md
#   04-odds.md
#   05-index.md
# omit_chapters: [05-index.md]
constants:
  budget: 9
