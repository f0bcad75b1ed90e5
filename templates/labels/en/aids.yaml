cut_marks: Cut marks
# For a game that declares no screen or handouts.
at_a_glance: At a glance
rules_in_brief: The rules in brief
new_character: Making a character
rolls: Rolls
key_values: Key values
fill_in: Write down
work_out: Then work out
odds_of: "{name}: chances, %"
character: Character
# The files of cards, and the decks that have no name of their own.
cards: Cards
gm_cards: Game Master’s cards
party_cards: The party’s cards
deck_characters: Characters
deck_foes: Foes
