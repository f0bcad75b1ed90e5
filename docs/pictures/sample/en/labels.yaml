# What the example of labels.md leaves out, and the pictures show.
tables:
  action_odds: How an action ends (%)
interface:
  gm_only: null
# It fills the column beside a block, which keeps the picture narrow.
blocks:
  blank: "\u00a0"
