system: erls
characters:
  - name: "Ада \"Искра\""
    concept: "=Pilot, first class"
    age: 32
    fitness: 9
    agility: 8
    mind: 5
    will: 7
    strength_mod: 1
    health_mod: -1
    skills:
      - {name: Climbing, level: master, parameter: agility}
      - {name: "Knots; nets: old", level: basic}
    stance: reed
    stance_level: master
    notes: |-
      Two lines,
      and a comma.
    hp: 40
  - name: "007"
    fitness: 6
    agility: 6
    mind: 6
    will: 6
    skills:
      - {name: Cooking, level: novice, parameter: mind}
