# yaml-language-server: $schema=.schemas/system.json
# House rules. Write only what differs: all the rest comes from the game that this one extends.
# Mappings merge, lists replace, and `null` deletes.
#
#   rulepress diff .          shows which odds have moved
#   rulepress build           makes all the documents, with a page of the changes
#   rulepress eject . FILE    copies an inherited chapter or template here, to edit it
format: 1
extends: realtime-2d6
languages: [en]

# To change a constant, take the # off `constants:` and off its line.
# constants:
#   partial_from: 7           # Lowest total for a partial
#   success_from: 10          # Lowest total for a success
#   critical_from: 13         # Lowest total for a critical
#   advantage_count: 2        # Advantages of a new hero
#   fewest_flaws: 1           # Fewest flaws
#   fewest_habits: 1          # Fewest habits
#   base_speed: 6             # Base speed, in squares
#   most_attackers: 3         # Most attackers on one hero
#   extra_attacker: -1        # Penalty for each extra attacker
#   revival_minutes: 5        # Minutes to revive a hero
#   revival_alone: -4         # Penalty for reviving alone
#   vacuum_grace_seconds: 90  # Seconds of vacuum that only wound
#   healing_hours: 12         # Hours to heal a point
#   resting_hours: 6          # Hours to heal a point at rest
#   technology_speedup: 2     # How many times faster technology heals
#   healing_mana: 1           # Mana to heal a point
#   healing_turns: 1          # Turns to heal a point by magic

# A lookup takes new rows, and new values in its rows. Name a new row in labels.yaml.
# lookups:
#   attribute_slots:
#     speciality: {bonus: 3, count: 1}
#   ranks:
#     rookie: {penalty: 0}
#   modifiers:
#     cover: 1
#   better_weapon:
#     hero: 1
#   fire_modes:
#     single: {shots: 1, bonus: 0}
#   weapons:
#     ordinary: {fumble: 2, failure: 1, mutual_miss: 0, partial: 1, success: 0, critical: 0}
#   statuses:
#     healthy: {damage: 0, penalty: 0, thirds: 3}
#   foes:
#     thug: {rank: rookie, weapon: ordinary, health: 1}

# A new chapter is a Markdown file, such as en/chapters/07_house-rules.md.
# Chapters are printed in the order of their file names. These are inherited:
#   01-start.md
#   02-heroes.md
#   03-roll.md
#   04-combat.md
#   05-harm.md
#   06-running.md
#   07-ready.md
#   08-glossary.md
#   09-rulings.md
#   10-odds.md
#   11-index.md
#   12-credits.md
# omit_chapters: [12-credits.md]
omit_chapters:
  [01-start.md, 02-heroes.md, 03-roll.md, 04-combat.md, 05-harm.md, 06-running.md, 10-odds.md]
constants:
  base_speed: 9
lookups:
  fire_modes:
    hail: {bonus: 3, shots: 37}
character:
  fields:
    grudges: number
  derived:
    spite: 11 * grudges
  limits:
    habits: null
