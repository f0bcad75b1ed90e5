characters:
  - name: Captain Sorrel
    concept: The duke’s hired blade
    level: 2
    strength: 2
    dexterity: 3
    constitution: 2
    intelligence: 2
    wisdom: 1
    charisma: 2
    fighting: specialist
    mobility: trained
    presence: trained
    perception: trained
    backgrounds:
      - {name: Mercenary officer, bonus: 2}
    weapons:
      - {name: Sabre, bonus: 1}
    armour: 1
    gear: Buff coat, a stack of blank warrants
    notes: Lets his men draw out a hero’s held points, and then steps in.

  - name: The Toll Ogre
    concept: Slow, huge and owed money
    level: 4
    strength: 6
    dexterity: 1
    constitution: 4
    intelligence: 1
    wisdom: 1
    charisma: 1
    fighting: trained
    endurance: specialist
    athletics: specialist
    backgrounds:
      - {name: Ferryman, bonus: 1}
    weapons:
      - {name: Mooring post, bonus: 2}
    armour: 1
    gear: Oxhide, a sack of tolls
    notes: Hard to wound, so wear him down. If he strikes, he has no point left to defend with.

  - name: Mother Rime
    concept: Witch of the high pass
    level: 6
    strength: 1
    dexterity: 2
    constitution: 2
    intelligence: 4
    wisdom: 3
    charisma: 4
    mobility: trained
    presence: specialist
    perception: trained
    other_skills:
      - {name: Sorcery, ability: charisma, training: trained}
    backgrounds:
      - {name: Mountain winters, bonus: 2}
    weapons:
      - {name: Flint sickle, bonus: 0}
    armour: 0
    known_spells: [Witchfire, Gale, Dread]
    gear: Wolfskin, a lantern that gives off cold
    notes: Casts from behind her servants and holds every spare point to dodge.
