Witchfire:
  against: Passive dodge
  range: 12
  text: >-
    You throw a handful of green flame. It is an attack, and deals **d{{ damage_die }} + Intelligence**
    damage, less armour. The target may dodge actively, and you may aim at several mooks at the usual
    penalty. It also sets light to anything that a torch would.

Gale:
  against: Passive dodge
  range: 6
  text: >-
    A gust drives one foe up to 3 squares away from you, and the foe **loses all held points**. It cannot
    be defended against actively. Cast on a squad, it moves all the mooks. It also blows out any fire that
    is no larger than a bonfire.

Dread:
  against: Passive Presence
  range: 6
  text: >-
    One foe or one squad sees its own death in your eyes, and **takes no main action** on its next turn.
    Nobody can be the target of this spell twice in one day.

Ward:
  against: Ordinary difficulty
  range: 6
  text: >-
    The air thickens around you or one friend, who gains **+2 to passive parry and dodge**. The ward lasts
    until the fight ends, until you are wounded, or until you cast it again.

Glamour:
  against: Ordinary difficulty
  range: 6
  text: >-
    For half an hour, one person or one thing no larger than a door **looks like another** of the same
    size. It sounds and feels as it did. Note your total: anyone who studies the glamour sees through it
    if their passive Perception is higher.

Far Hand:
  against: Ordinary difficulty
  range: 12
  text: >-
    For a minute you can **move a thing that you can see** as if you held it in one hand: lift a key, draw
    a bolt, tip a lantern. You cannot attack with it, or take what somebody is holding.
