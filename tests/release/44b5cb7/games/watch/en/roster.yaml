characters:
  - name: Mira
    calling: scout
    motto: Look twice
    might: 2
    wits: 1
    sworn: true
    friends: [The miller, A crow]
    skills:
      - {name: Tracking, rank: seasoned, taught: true}
      - "Knots: Green"
    packs: [{weapon: knife}]
    gear: A rope and a horn.
