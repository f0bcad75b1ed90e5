spells:
  - translates: Marsh Light
    name: Болотный огонёк
    range: 30 шагов
    text: Бледное пламя {{ 10 * level }} минут плывёт туда, куда вы укажете.
    mishap: Огонёк сбивает с пути *вас*.
  - translates: Grasping Mire
    name: Цепкая трясина
    range: В поле зрения
    text: Земля превращается в грязь и держит всех, кто на ней стоит.
