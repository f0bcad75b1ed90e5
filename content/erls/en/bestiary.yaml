Watchdog:
  concept: Fast, loud and loyal
  band: 4
  fitness: 5
  agility: 9
  mind: 2
  will: 5
  attacks: [{weapon: claws, level: expert}]
  skills: [{name: Scent, level: master}, {name: Running, level: expert}]
  text: It barks before it bites, and goes for whoever stands apart. With these numbers it is also a wolf.

Cutpurse:
  concept: Would rather run
  band: 4
  fitness: 5
  agility: 9
  mind: 6
  will: 5
  attacks: [{weapon: knife, level: expert}]
  skills: [{name: Pickpocketing, level: expert}, {name: Stealth, level: advanced}]
  text: One of the gang starts a quarrel while another takes the bag. They draw knives only when cornered.

Bandit:
  concept: Waits by the road
  band: 4
  fitness: 7
  agility: 7
  mind: 5
  will: 5
  attacks: [{weapon: bow, level: expert}, {weapon: knife, level: basic}]
  worn_armour: padded
  skills: [{name: Stealth, level: advanced}, {name: Tracking, level: advanced}]
  text: Bandits shoot from cover and name a price. They scatter once half of them are down.

Pirate:
  concept: Wants the cargo whole
  band: 3
  fitness: 7
  agility: 7
  mind: 5
  will: 6
  attacks: [{weapon: pistol, level: basic}, {weapon: sabre, level: advanced}]
  skills: [{name: Intimidation, level: advanced}, {name: Piloting, level: basic}]
  text: Pirates fire as they close in, then draw steel. They take prisoners, because prisoners can be ransomed.

Sniper:
  concept: Patient and far away
  fitness: 6
  agility: 9
  mind: 6
  will: 8
  attacks: [{weapon: rifle, level: master}, {weapon: knife, level: basic}]
  skills: [{name: Stealth, level: expert}, {name: Alertness, level: expert}]
  text: >-
    A first shot from hiding is a critical hit, and may kill. Give the heroes a warning, such as a
    glint on a roof. The sniper moves after every second shot.

Duellist:
  concept: A famous blade for hire
  fitness: 8
  agility: 12
  mind: 6
  will: 8
  stance: sand_whirl
  stance_level: master
  attacks: [{weapon: sabre, level: master}]
  worn_armour: padded
  skills: [{name: Acrobatics, level: expert}, {name: Etiquette, level: advanced}]
  text: She challenges the best fighter present, accepts a surrender, and never forgives a gunshot.

Marine:
  concept: A soldier in plate
  fitness: 10
  agility: 8
  mind: 6
  will: 8
  stance: space_forces
  stance_level: expert
  attacks: [{weapon: carbine, level: expert}, {weapon: fist, level: expert}]
  worn_armour: plated
  skills: [{name: Tactics, level: advanced}, {name: Zero-g movement, level: expert}]
  text: He advances from cover to cover, firing bursts. Light weapons do nothing to him, so bring a stunner or a rifle.

Psychocrat:
  concept: Never comes alone
  fitness: 5
  agility: 8
  mind: 8
  will: 11
  attacks: [{weapon: pistol, level: advanced}]
  skills: [{name: Psychocracy, level: master}, {name: Persuasion, level: expert}]
  text: >-
    She has {{ agility + will }} points for [a psychocrat’s powers](#derived). She halts the most
    dangerous hero while her bodyguards deal with the rest.

Security drone:
  concept: A flying stunner
  band: 3
  fitness: 4
  agility: 8
  mind: 2
  will: 2
  attacks: [{weapon: stunner, level: expert}]
  worn_armour: padded
  stun_proof: true
  skills: [{name: Alertness, level: expert}]
  text: >-
    It gives one warning, and never leaves its post. Stunners do nothing to it. A failed save to stay
    conscious means that it has broken down.

Cargo loader:
  concept: Two tonnes, out of control
  fitness: 14
  agility: 5
  mind: 1
  will: 1
  attacks: [{weapon: crush, level: expert}]
  worn_armour: vest
  stun_proof: true
  skills: [{name: Lifting, level: master}]
  text: >-
    It treats people as crates. Stunners do nothing to it. Anyone who climbs on to its back can switch
    it off with Mechanics or Electronics, at difficulty {{ average_difficulty_to }}.

Walking corpse:
  concept: Slow, and never alone
  band: 6
  fitness: 10
  agility: 3
  mind: 1
  will: 1
  attacks: [{weapon: claws, level: expert}]
  stun_proof: true
  text: It walks towards the loudest noise, and cannot dash, dodge or work a latch. Stunners do nothing to it.

Factor Crane:
  gm: true
  concept: Runs Halfway Station
  fitness: 6
  agility: 6
  mind: 9
  will: 8
  attacks: [{weapon: pistol, level: advanced}]
  worn_armour: padded
  skills: [{name: Bluffing, level: expert}, {name: Computers, level: expert}, {name: Law, level: master}]
  text: He bargains for as long as anyone will listen, and surrenders at his first wound.
