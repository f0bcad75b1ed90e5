title: Странная игра
blocks:
  doodles: Каракули
limits:
  dear: "«{{ name }}» стоит {{ cost; plural: очко / очка / очков }}."
