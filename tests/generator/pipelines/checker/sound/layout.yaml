accent: "#18628c"
formats: {bonus: signed}
screen:
  panel:
    - {table: odds, cite: rolls}
handouts:
  pages:
    panel:
      - {text: advice}
  cards:
    panel: {each: {rank: ranks}}
sheet:
  blocks:
    - {stats: [might, hp]}
