characters:
  - name: Edda
    might: 8
    coins: 3.25
    spells: [Marsh Light]
    pack:
      - {item: Rope}
      - {item: Torch, count: 3}
      - {item: Lucky stone, weight: 0.1}
