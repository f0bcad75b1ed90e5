# Major foes. Unless an entry says otherwise, it is trained in Fighting, and dodges with no training.
Brigand Chief:
  tags: [human]
  level: 2
  strength: 3
  dexterity: 2
  constitution: 2
  intelligence: 1
  wisdom: 1
  charisma: 2
  parries: true
  weapon: Boarding axe
  weapon_bonus: 1
  armour: 1
  text: >-
    He leads because he shouts loudest. He wants loot without risk, and gives up once his last squad has
    fallen.
  trick: >-
    *At them!* As a quick action, once a turn, he gives one squad +2 to its next attack.

Assassin:
  tags: [human]
  level: 4
  strength: 2
  dexterity: 4
  constitution: 2
  intelligence: 3
  wisdom: 2
  charisma: 3
  mobility: specialist
  weapon: Poisoned stiletto
  weapon_bonus: 0
  armour: 0
  text: >-
    She has been paid for one hero, and ignores the rest. It takes Perception {{ difficulties.hard }} to
    pick her out of a crowd before she strikes.
  trick: >-
    *Poison.* Whoever she wounds makes an Endurance save against {{ difficulties.ordinary }}, or has one
    action point fewer, but at least one, until they rest.

Fencing Master:
  tags: [human]
  level: 4
  strength: 2
  dexterity: 4
  constitution: 2
  intelligence: 3
  wisdom: 1
  charisma: 3
  fighting: specialist
  mobility: trained
  parries: true
  weapon: Rapier
  weapon_bonus: 1
  armour: 1
  text: >-
    He has never lost a duel, and mentions it often. He cannot refuse a challenge that is made before
    witnesses.
  trick: >-
    *Riposte.* When his active parry succeeds, the attacker provokes an attack from him.

Black Knight:
  tags: [human]
  level: 2
  strength: 4
  dexterity: 2
  constitution: 3
  intelligence: 1
  wisdom: 1
  charisma: 2
  fighting: specialist
  parries: true
  weapon: Greatsword
  weapon_bonus: 2
  armour: 3
  text: >-
    A vow binds him to hold one bridge, gate or stair. He keeps to its exact words, and would be glad to be
    shown a way round them.
  trick: >-
    *None shall pass.* His provoked attack stops a foe’s move if it hits, even without a wound.

Cave Bear:
  tags: [beast]
  level: 4
  strength: 5
  dexterity: 3
  constitution: 3
  intelligence: 1
  wisdom: 2
  charisma: 1
  weapon: Claws
  weapon_bonus: 1
  armour: 1
  text: >-
    It wants your provisions, or to be left alone with its cubs. Animal Handling against {{
    difficulties.hard }} lets the party back away unharmed.
  trick: >-
    *Hug.* Whoever it wounds is held, and cannot move until they spend a main action and break free with
    Athletics against {{ difficulties.ordinary }}.

Giant Spider:
  tags: [beast]
  level: 2
  strength: 3
  dexterity: 3
  constitution: 2
  intelligence: 2
  wisdom: 2
  charisma: 2
  mobility: specialist
  weapon: Fangs
  weapon_bonus: 1
  armour: 1
  text: >-
    It waits above doorways, and runs on walls as fast as on the floor. It will not cross a flame.
  trick: >-
    *Web.* As a quick action, once a turn, it throws a web up to 3 squares. The target makes a Mobility
    save against {{ difficulties.ordinary }}, or cannot move until someone spends a quick action to cut it.

Werewolf:
  tags: [cursed]
  level: 6
  strength: 4
  dexterity: 3
  constitution: 3
  intelligence: 1
  wisdom: 3
  charisma: 2
  mobility: trained
  weapon: Teeth
  weapon_bonus: 1
  armour: 2
  text: >-
    By day it is somebody whom the heroes like. It hunts with wolves, and goes for whoever stands apart.
  trick: >-
    *Silver.* Its armour does not count against silver weapons. If it is put out of the fight, it turns
    back into a human.

Revenant:
  tags: [undead]
  level: 4
  strength: 3
  dexterity: 2
  constitution: 3
  intelligence: 1
  wisdom: 1
  charisma: 2
  parries: true
  weapon: Rusted cutlass
  weapon_bonus: 1
  armour: 1
  text: >-
    It has come back for one thing that it was owed, and will say what that is to anyone who asks politely.
  trick: >-
    *Unfinished business.* It feels no fear. If it is put out of the fight, it rises unhurt at the next
    sunset, until its debt is paid.

Harpy:
  tags: [monster]
  level: 2
  strength: 2
  dexterity: 3
  constitution: 1
  intelligence: 2
  wisdom: 2
  charisma: 3
  mobility: specialist
  weapon: Talons
  weapon_bonus: 1
  armour: 0
  text: >-
    She nests on cliffs and steeples, and flies twice as far as a hero moves. She will trade gossip for
    anything that glitters.
  trick: >-
    *Song.* As a quick action, once a turn, she sings to one hero, who makes a Presence save against {{
    difficulties.ordinary }} or must spend their next move walking towards her.

Gargoyle:
  tags: [monster]
  level: 4
  strength: 4
  dexterity: 2
  constitution: 3
  intelligence: 1
  wisdom: 2
  charisma: 2
  weapon: Stone fists
  weapon_bonus: 1
  armour: 3
  text: >-
    It guards one building, and never goes beyond its shadow. It still obeys the password that its mason
    gave it.
  trick: >-
    *Statue.* While it keeps still, it takes Perception {{ difficulties.hard }} to tell it from a carving.
    It glides down from any height, but must climb back.

Basilisk:
  tags: [monster]
  level: 6
  strength: 4
  dexterity: 2
  constitution: 4
  intelligence: 1
  wisdom: 2
  charisma: 2
  weapon: Bite
  weapon_bonus: 1
  armour: 2
  text: >-
    Very lifelike statues mark the way to its den. It is lazy, and flees from a mirror or a cock’s crow.
  trick: >-
    *Gaze.* As a quick action, once a turn, it stares at a hero within 6 squares, who makes an Endurance
    save against {{ difficulties.ordinary }} or takes a wound as their flesh turns to stone. A hero who
    looks away is safe, but attacks it at −2.

Wyvern:
  tags: [monster]
  level: 8
  strength: 6
  dexterity: 3
  constitution: 4
  intelligence: 1
  wisdom: 2
  charisma: 2
  weapon: Barbed tail
  weapon_bonus: 2
  armour: 2
  text: >-
    It takes a cow a week, and would sooner have the heroes’ horses than the heroes. It flies twice as far
    as a hero moves, and leaves once it has three wounds.
  trick: >-
    *Wings.* As a quick action, it beats up a storm of dust: everyone next to it has bad footing until its
    next turn.

# These two belong to the adventure.
Lucan Dray:
  like: Fencing Master
  gm: true
  text: >-
    The chief of the wreckers wants the silver, and to be admired. He cannot refuse a challenge that is made
    before witnesses, and he yields when he is one wound from falling.

Maud Ferrier:
  like: Revenant
  gm: true
  text: >-
    The drowned mistress of the *Patience* wants her ship’s bell back in the sea. She cannot go above the
    tide line unless that bell is rung.
  trick: >-
    *Unfinished business.* She feels no fear. If she is put out of the fight, she rises unhurt at the next
    sunset, and will do so until she has her bell.
