# yaml-language-server: $schema=../.schemas/labels.json
# Laid over the inherited labels.
title: "Our Table"
# subtitle:
# credits:

# lookups:
#   attribute_slots:
#     my_row: My row
lookups:
  fire_modes: {hail: Hailstorm}
fields:
  grudges: Grudges
  spite: Spite
blocks:
  screen_roll: Ourrolls
  screen_combat: Ourcombat
  screen_harm: Ourharm
  screen_opposition: Deletedpanel
  handout_game: Deletedpage
  handout_hero: Ourhero
  handout_tracker: Ourtracker
  card_statuses: Deleteddeck
  aid_round: Inheritedsteps
  screen_first_aid: {name: Inheritedcolumn}
  screen_better_weapon: Replacedcolumn
  handout_ladder: Replacedtrack
  handout_ready: {name: Replacedbox}
  sheet_condition: Inheritedtracks
  our_panel: Ourpanel
  our_left: {name: Ourleft, text: Nobody flees.}
  our_stat: Ourstat
  our_track: Ourtrack
  our_page: {name: Ourpage, text: Bring a pencil.}
  our_column: Ourcolumn
  our_ticks: Ourticks
  our_card: {name: Ourcard, text: Trade it.}
