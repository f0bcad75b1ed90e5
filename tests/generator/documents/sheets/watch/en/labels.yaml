title: Border Watch
lookups:
  ranks: {green: Green, seasoned: Бывалый}
fields:
  hp: {name: Hit points, short: HP, note: 6 + 2 × Might}
  skills: {name: Skills, short: Skill}
  oaths: {name: Oaths, short: Oath}
blocks:
  sheet_brawn: Brawn
  sheet_odds: Your chance, %
  sheet_map: Landmarks
