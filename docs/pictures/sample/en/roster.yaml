characters:
  - name: Mira
    calling: scout
    home: Harrow Ford
    might: 2
    armour: 1
    skills:
      - {name: Tracking, rank: seasoned}
      - {name: Riding, rank: green}
    gear: A short bow, a horn, and a map that is forty years old.
    wounds: 3
