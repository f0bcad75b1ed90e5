# The pack for one session.
session: Session notes
session_cards: Foe cards
session_citation: "{book}, p. {page}"
overview_print_session: Print on one side, and keep it from the players.
overview_print_session_cards: Print on one side of heavy paper, and cut them out.

# One encounter.
encounter: Encounter
encounter_damage: Damage
encounter_squad: Squad
encounter_turns: Turns
encounter_fighter: Fighter
encounter_state: State
encounter_order: Order
encounter_round: Round
encounter_hits: Who hits whom
encounter_hits_note: Exact chances, as the fight begins.
encounter_hero: Hero
encounter_hero_hits: The hero hits
encounter_foe_hits: The hero is hit by
encounter_heroes: The heroes
encounter_falls: Falls
encounter_assumes: What the odds assume.
