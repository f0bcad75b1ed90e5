title: Odd </script> Game
checks:
  pool: {name: "<img src=x onerror=alert(1)> Pool", note: "</script><b>Keep one</b>"}
lookups:
  sizes: {4: Small, 8: Middling, 20: Huge}
  moods: {calm: Calm, wild: <i>Wild</i>}
fields:
  spells.name: Name
blocks:
  doodles: Doodles
limits:
  dear: "{{ name }} costs {{ cost; plural: point / points }}."
  mighty: >-
    Might {{ might; signed }} is over {{ most_might }} ({{ most_might + might; most_might=10 }}),
    {{ brave; either: brave / shy }} and {{ mood; lower }}: {{ dice: might, 2 }}.
