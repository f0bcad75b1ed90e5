characters:
  - name: Tamsin Vale
    concept: Actress turned duellist
    level: 1
    strength: 1
    dexterity: 4
    constitution: 2
    intelligence: 2
    wisdom: 1
    charisma: 3
    fighting: specialist
    mobility: trained
    presence: trained
    athletics: trained
    backgrounds:
      - {name: Travelling player, bonus: 2}
      - {name: Dockside childhood, bonus: 1}
    weapons:
      - {name: Rapier, bonus: 1}
      - {name: Dagger, bonus: 0}
    armour: 1
    gear: Leather doublet, scarlet cloak, greasepaint
    notes: Won her first duel by accident, and has had to win the rest on purpose.

  - name: Bram Oakhart
    concept: Keeper of a fallen bridge
    level: 1
    strength: 4
    dexterity: 2
    constitution: 3
    intelligence: 1
    wisdom: 1
    charisma: 2
    fighting: specialist
    endurance: trained
    athletics: trained
    animal_handling: trained
    backgrounds:
      - {name: Border garrison, bonus: 2}
      - {name: Smith’s apprentice, bonus: 1}
    weapons:
      - {name: Poleaxe, bonus: 2}
      - {name: Mace, bonus: 1}
    armour: 3
    gear: Dented plate, rope, a mule called Duchess
    notes: Swore that nobody would cross his bridge. Nobody has, since it fell.

  - name: Odile Marsh
    concept: Court sorceress in exile
    level: 1
    strength: 1
    dexterity: 2
    constitution: 1
    intelligence: 3
    wisdom: 2
    charisma: 4
    mobility: trained
    presence: trained
    diplomacy: trained
    other_skills:
      - {name: Sorcery, ability: charisma, training: specialist}
    backgrounds:
      - {name: Life at court, bonus: 2}
      - {name: Stargazer, bonus: 1}
    weapons:
      - {name: Stiletto, bonus: 0}
    armour: 0
    known_spells: [Witchfire, Ward, Glamour]
    gear: Brass astrolabe, a bundle of dangerous letters
    notes: Foretold the duke’s ruin, correctly and in public.

  - name: Wren Halloway
    concept: Poacher and field surgeon
    level: 1
    strength: 2
    dexterity: 3
    constitution: 1
    intelligence: 1
    wisdom: 4
    charisma: 2
    fighting: trained
    perception: specialist
    other_skills:
      - {name: Surgery, ability: wisdom, training: trained}
      - {name: Locks, ability: dexterity, training: trained}
    backgrounds:
      - {name: Poacher, bonus: 2}
      - {name: Army baggage train, bonus: 1}
    weapons:
      - {name: Longbow, bonus: 2}
      - {name: Hunting knife, bonus: 0}
    armour: 1
    gear: Quilted jack, needles and lint, snares, lockpicks
    notes: Learned stitching on hounds, and finds them the better patients.
