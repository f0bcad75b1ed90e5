# yaml-language-server: $schema=.schemas/layout.json
# Laid over the inherited layout. For anything finer, put a custom.css beside this file.
# accent: "#7a3b8f"
# cover: {image: art/cover.jpg}
# fonts:
#   headings: {regular: fonts/Mine.ttf}
accent: "#7a3b8f"
tables:
  healing: {shade: false}
profile:
  stats: [[speed, spite]]
sheet:
  summary: [[grudges, spite]]

screen:
  # One key of an inherited panel.
  screen_roll: {size: 10}
  # The columns are replaced, and the blocks above them and their widths are inherited.
  screen_combat:
    columns:
      - [{text: our_left, boxed: true, cite: ours}]
      - [{stats: [{value: base_speed * 111, label: our_stat}]}]
  # The widths alone, for inherited columns.
  screen_harm: {widths: [5, 6, 5], size: 11}
  screen_opposition: null
  our_panel:
    - {track: 701..703, label: our_track}

handouts:
  pages:
    handout_game: null
    # A list alone, in place of an inherited mapping.
    handout_hero: [our_page]
    handout_tracker:
      blocks:
        - {write: [{label: our_column, width: 2}, {label: our_ticks, ticks: 3}], lines: 2}
  cards:
    card_statuses: null
    card_fire_modes: {where: fire_mode == 'hail'}
    card_exchange: {copies: 3, blocks: [our_card]}
