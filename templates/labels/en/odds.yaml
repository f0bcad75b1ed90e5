# The odds explorer.
odds_title: Odds explorer
odds_check: Check
odds_result: Result
odds_fraction: Fraction
odds_exactly: Exactly
odds_at_least: At least
odds_at_most: At most
odds_mean: Average
odds_deviation: Deviation
odds_range: Range
odds_none: The rules give no odds for these values. Try ones within the sliders’ range.
odds_not_a_number: Write a whole number, like 3 or −2.
odds_roll: Roll {dice}
odds_dropped: "{face}, not counted"
odds_roll_named: "Roll: {dice}"
odds_draw: "Draw: {dice}"
odds_rerolled: "{face}, rolled again after {earlier}"
odds_more_rolls: "Earlier rolls, not shown: {count}"
odds_endless: This went on for too long to show. Roll again.
odds_mean_rolls: "Rolls on average: {count}"
odds_rolls_heading: Rolls, on average
odds_working: Working out the odds…
odds_earlier: "Earlier: {results}"
odds_share: Copy link
odds_copied: The link is copied.
odds_copy: "Copy this link:"
odds_stale_link: Part of this link does not fit the rules, and was left out.
odds_comparison: How the odds change, %
odds_across: Vary
