characters:
  - {name: Ada, might: 2, rank: green}
