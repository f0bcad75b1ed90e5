characters:
  - name: Tess Harrow
    description: Wiry, quick and cheerful at the worst moments. She cannot pass a closed door without wondering.
    attributes: [Burglar +3, Acrobat +2, Card sharp +1, Cook +1]
    advantages: [Sees in the dark, Clings to walls like a gecko]
    flaws: [Wanted in every port]
    habits: [Counts the exits aloud]
    goal: Buy back the circus that raised her.
    backstory: When the circus was sold for debt, Tess found that a high window pays better than a high wire.
    gear: Lockpicks, a knife, a coil of silk rope, a marked deck.
  - name: Sergeant Okoro
    description: Broad, grey and unhurried. He wants everyone home by supper.
    attributes: [Soldier +3, Mechanic +2, Bartender +1, Fisherman +1]
    advantages: [A steel arm, Never needs sleep]
    flaws: [Deaf in the left ear, Cannot leave anyone behind]
    habits: [Oils his arm when he is worried]
    goal: Find the rest of his lost platoon.
    backstory: He woke in a field hospital with a new arm and a paper that said his unit had never existed.
    gear: An assault rifle, two magazines, a tool roll, a dented flask.
    ammunition: 40
  - name: Doctor Ilse Wren
    description: Tall, exact and short of patience. She would like, just once, to be thanked.
    attributes: [Surgeon +3, Scholar +2, Fencer +1, Aristocrat +1]
    advantages: [Healing magic, Hears a lie as a false note]
    flaws: [Insults people without noticing]
    habits: [Takes the pulse of anyone who shakes her hand]
    goal: Prove that her forbidden cure works.
    backstory: The academy struck her off for saving a patient by the wrong method. The patient still writes.
    gear: A surgeon’s bag, a sword cane, a notebook in cipher.
    mana: 4
  - name: Pip
    description: A small, feathered, talkative person who wants to see what is past the edge of the map.
    attributes: [Pilot +3, Scout +2, Haggler +1, Singer +1]
    advantages: [Wings, Mimics any voice]
    flaws: [Panics underground]
    habits: [Pockets shiny things, Sleeps standing up]
    goal: Have an island named after him.
    backstory: Pip hatched in a mailbag aboard an airship, and has been in transit ever since.
    gear: A pistol, a spyglass, flying goggles, a bag of other people’s buttons.
    ammunition: 12
