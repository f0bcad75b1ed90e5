title: Border Watch
lookups:
  ranks: {seasoned: {name: Seasoned, short: Seas., also: [Veteran]}}
  dice: {4: d4, 6: d6, 8: d8}
fields:
  might: {name: Might, also: [Power]}
  armour: {name: Armour, also: [Power]}
  hp: {name: Hit points, short: HP}
  skills: {name: Skills, short: Skill}
limits:
  strong: "Might is {{ might }}, and the most is {{ budget }}."
  too_soon: "It is too soon to master {{ name }}."
