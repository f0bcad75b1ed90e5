characters:
  - name: Dock thug
    concept: Hired muscle
    fitness: 7
    agility: 6
    mind: 4
    will: 5
    creation: veteran
    stance: powerful
    stance_level: advanced
    skills:
      - {name: Brawling, level: advanced, parameter: fitness}
      - {name: Intimidation, level: basic, parameter: will}
      - {name: Shooting, level: basic, parameter: agility}
    attacks:
      - {weapon: club, level: advanced}
    gear: Length of pipe
    notes: Brings a few friends, and runs when the first of them falls.

  - name: Corporate guard
    concept: Trained professional
    fitness: 8
    agility: 8
    mind: 6
    will: 7
    creation: veteran
    stance: defensive
    stance_level: advanced
    skills:
      - {name: Shooting, level: expert, parameter: agility}
      - {name: Baton, level: advanced, parameter: fitness}
      - {name: Alertness, level: advanced, parameter: will}
      - {name: Medicine, level: basic, parameter: mind}
    attacks:
      - {weapon: carbine, level: expert}
      - {weapon: stunner, level: expert}
      - {weapon: club, level: advanced}
    worn_armour: padded
    gear: Carbine, stunner, baton, radio
    notes: Calls for help first, then holds the door.

  - name: Young werewolf
    concept: Strong and unschooled
    fitness: 10
    agility: 10
    mind: 3
    will: 4
    creation: veteran
    skills:
      - {name: Claws, level: basic, parameter: agility}
      - {name: Running, level: advanced, parameter: fitness}
      - {name: Scent, level: basic, parameter: will}
    attacks:
      - {weapon: claws, level: basic}
    notes: Charges whoever runs.

  - name: Old werewolf
    concept: A match for a whole party
    fitness: 13
    agility: 12
    mind: 6
    will: 9
    health_mod: 1
    mobility_mod: 1
    creation: veteran
    skills:
      - {name: Claws, level: master, parameter: agility}
      - {name: Scent, level: master, parameter: will}
      - {name: Stealth, level: expert, parameter: agility}
      - {name: Shapeshifting, level: expert, parameter: will}
    attacks:
      - {weapon: claws, level: master}
    worn_armour: vest
    notes: Waits until the party splits up.
