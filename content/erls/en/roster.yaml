characters:
  - name: Maren Holt
    concept: Boarding sergeant
    age: 32
    fitness: 9
    agility: 8
    mind: 5
    will: 7
    strength_mod: 1
    health_mod: -1
    mobility_mod: 1
    stance: space_forces
    stance_level: master
    skills:
      - {name: Hand-to-hand, level: master, parameter: fitness}
      - {name: Shooting, level: expert, parameter: agility}
      - {name: Command, level: expert, parameter: will}
      - {name: Zero-g movement, level: advanced, parameter: agility}
      - {name: Athletics, level: advanced, parameter: fitness}
      - {name: Tactics, level: advanced, parameter: mind}
      - {name: Alertness, level: advanced, parameter: will}
      - {name: Medicine, level: basic, parameter: mind}
      - {name: Demolitions, level: basic, parameter: mind}
      - {name: Stealth, level: basic, parameter: agility}
      - {name: Intimidation, level: basic, parameter: will}
      - {name: Swimming, level: basic, parameter: fitness}
      - {name: Cooking, level: novice, parameter: mind}
      - {name: Guitar, level: novice, parameter: agility}
    attacks:
      - {weapon: carbine, level: expert}
      - {weapon: fist, level: master}
      - {weapon: stunner, level: expert}
    gear: Carbine, stunner, patched vacuum suit, cutting torch
    notes: Counts her people at every hatch. Once the count came up short.

  - name: Idris Vane
    concept: Ship’s doctor
    age: 47
    fitness: 6
    agility: 6
    mind: 10
    will: 7
    accuracy_mod: 1
    mobility_mod: -1
    memory_mod: 1
    skills:
      - {name: Medicine, level: master, parameter: mind}
      - {name: Xenobiology, level: master, parameter: mind}
      - {name: Persuasion, level: expert, parameter: will}
      - {name: Chemistry, level: advanced, parameter: mind}
      - {name: Reading people, level: advanced, parameter: will}
      - {name: Shooting, level: basic, parameter: agility}
      - {name: Computers, level: basic, parameter: mind}
      - {name: Languages, level: basic, parameter: mind}
      - {name: Card games, level: basic, parameter: will}
      - {name: Hiking, level: basic, parameter: fitness}
      - {name: Sleight of hand, level: basic, parameter: agility}
      - {name: Teaching, level: basic, parameter: will}
      - {name: Law, level: novice, parameter: mind}
      - {name: Piloting, level: novice, parameter: agility}
    attacks:
      - {weapon: stunner, level: basic}
    gear: Field surgery kit, stunner, sample jars, marked deck of cards
    notes: Lost a professor’s chair for a paper that turned out to be right.

  - name: Suri Okonkwo
    concept: Courier and duellist
    age: 26
    fitness: 7
    agility: 10
    mind: 5
    will: 7
    mobility_mod: 2
    accuracy_mod: -1
    intuition_mod: 1
    stance: sand_whirl
    stance_level: expert
    skills:
      - {name: Piloting, level: master, parameter: agility}
      - {name: Fencing, level: expert, parameter: agility}
      - {name: Acrobatics, level: expert, parameter: agility}
      - {name: Stealth, level: advanced, parameter: agility}
      - {name: Bluffing, level: advanced, parameter: will}
      - {name: Navigation, level: advanced, parameter: mind}
      - {name: Running, level: advanced, parameter: fitness}
      - {name: Shooting, level: basic, parameter: agility}
      - {name: Lockpicking, level: basic, parameter: agility}
      - {name: Mechanics, level: basic, parameter: mind}
      - {name: Haggling, level: basic, parameter: will}
      - {name: Streetwise, level: basic, parameter: will}
    attacks:
      - {weapon: sabre, level: expert}
    worn_armour: padded
    gear: Sabre, flight jacket, lockpicks, a parcel she has sworn not to open
    notes: Has never been late, and has never asked what she carries.

  - name: Pip Tarrow
    concept: Stowaway
    age: 15
    fitness: 4
    agility: 7
    mind: 5
    will: 3
    creation: point_buy
    skills:
      - {name: Climbing, level: expert, parameter: agility}
      - {name: Stealth, level: advanced, parameter: agility}
      - {name: Electronics, level: advanced, parameter: mind}
      - {name: Slingshot, level: advanced, parameter: agility}
      - {name: Ship’s layout, level: advanced, parameter: mind}
      - {name: Fibbing, level: basic, parameter: will}
      - {name: Running, level: basic, parameter: fitness}
      - {name: Pickpocketing, level: basic, parameter: agility}
      - {name: Mechanics, level: basic, parameter: mind}
      - {name: Cooking, level: novice, parameter: mind}
    attacks:
      - {weapon: sling, level: advanced}
    gear: Slingshot, head torch, multitool, somebody else’s pass
    notes: Lived in the air ducts for a month before anyone noticed.
