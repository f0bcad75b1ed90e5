# How the game looks. All of this is optional: what is left out gets a default, and that
# includes the sheet, the GM screen and the handouts.
theme: clean  # or classic, or zine
# accent: "#2f6b4f"

# cover: {image: art/cover.jpg}
# fonts:
#   headings: {regular: fonts/Mine.ttf}
# For anything finer, put a custom.css beside this file.

formats:
  bonus: signed
  modifier: signed

# A chapter places this with the line `::chart action_bars`.
# charts:
#   action_bars: {kind: bars, table: action_odds}
