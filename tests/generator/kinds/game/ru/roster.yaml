characters:
  - translates: Edda
    name: Эдда
    pack: [Верёвка, Факел, Счастливый камешек]
