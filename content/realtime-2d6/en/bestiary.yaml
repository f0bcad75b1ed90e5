# `foe` names a row of the lookup `foes` in system.yaml, which has the numbers.
- name: Thug
  foe: thug
  text: A club, a borrowed coat and somebody else’s orders.
  wants: To be paid, and to keep his teeth.
  tactics: Thugs gang up on whoever looks weakest. They run once half of them are down.
  way_round: Offer more than his employer does, or frighten the biggest one.

- name: Guard
  foe: guard
  text: A lantern, a truncheon, a whistle and sore feet.
  wants: A quiet shift, and nothing to explain in the morning.
  tactics: Guards call out a warning first. Then one of them runs for help, and the rest try to take prisoners.
  way_round: Show a paper with a stamp on it, or give him somebody else to blame.

- name: Wolf
  foe: wolf
  text: Lean, grey and never alone. A watchdog has the same numbers.
  wants: A meal that will not fight back.
  tactics: The pack circles, then rushes whoever stands apart or is already bleeding.
  way_round: Wolves keep away from fire, and will stop for thrown meat.

- name: Swarm
  foe: swarm
  text: Rats, hornets or clockwork beetles, by the hundred. The whole swarm counts as one attacker.
  wants: To drive you away from its nest.
  tactics: It pours over the nearest hero, then the next. Fire, smoke or a shovel is the better weapon against it.
  way_round: It will not follow you into water or through a tight door.

- name: Mercenary
  foe: mercenary
  text: A well-oiled carbine, and a contract that she has read to the end.
  wants: To live long enough to spend her fee.
  tactics: She finds cover first and shoots second. If she is flanked, she falls back to the next cover.
  way_round: Prove that her employer cannot pay.

- name: Bomber
  foe: bomber
  text: He has no eyebrows, and his satchel clinks.
  wants: To see how big the next one will be.
  tactics: He lobs grenades from behind his friends. At arm’s length he has only a knife, which does ordinary damage.
  way_round: Soak the satchel, or stand beside something that he dare not blow up.

- name: Troll
  foe: troll
  text: As wide as the bridge that he lives under, and about as easy to move.
  wants: His toll, and a little respect.
  tactics: He blocks a bridge or a doorway and swats whoever comes closest. He never gives chase.
  way_round: Pay him. He also takes songs, riddles and goats.

- name: Wyvern
  foe: wyvern
  text: A flying lizard the size of a fishing boat, with jaws that can take off an arm.
  wants: To clear the sky round its eggs. It takes airships for rivals.
  tactics: Its shadow passes over a round before it dives. Blades can reach it only as it strikes.
  way_round: Stop the engines and drop below its nest, and it decides that it has won.

- name: Duellist
  foe: duellist
  text: Spotless gloves, a plain sword and a list of names with lines through them.
  wants: An opponent worth remembering.
  tactics: She picks out the best fighter and insists on single combat. She ignores the others until they interfere.
  way_round: She keeps her word, so agree on first blood, or on a duel next Tuesday.

- name: Pirate captain
  foe: pirate_captain
  text: A cutlass, two pistols and a voice that carries through a gale.
  wants: A prize rich enough to keep the crew from electing somebody else.
  tactics: The captain boards first and makes for the helm. If the captain falls, the crew surrenders.
  way_round: Point out a richer prize, and do it where the crew can hear.

- name: Sorcerer
  foe: sorcerer
  text: Ink on the fingers, and a smell of thunderstorms.
  wants: One rare book, and no more interruptions.
  tactics: He throws lightning from as far away as he can. Sparks gather a round beforehand, which is the time to find cover.
  way_round: He cannot cast if he cannot speak, and he cannot resist explaining his work.

- name: Automaton
  foe: automaton
  text: Seven feet of brass and clockwork, with its orders on a punched card in its back.
  wants: To carry out its last order, to the letter.
  tactics: It gives one polite warning, then throws intruders out. It never leaves its post, and never strikes the fallen.
  way_round: Find the gap in its orders, or get behind it and pull the card.

- name: War machine
  foe: war_machine
  text: A cannon on legs, with a crew of three sweating inside.
  wants: Its crew wants to hold the road and go home.
  tactics: It shells the largest group that it can see, and walks straight through walls. Let it flatten something else first.
  way_round: The crew is nearly blind to the rear, and the machine is too heavy for any bridge or bog.
