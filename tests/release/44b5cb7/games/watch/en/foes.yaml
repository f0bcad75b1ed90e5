characters:
  - {name: Wolf, might: 3, armour: 1, hp: 20}
