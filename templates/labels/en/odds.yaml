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
odds_senseless: "There are no odds for such a roll. Correct this: {inputs}."
odds_too_low: This cannot be less than {bound}.
odds_too_high: This cannot be more than {bound}.
odds_negative_dice: The number of dice cannot be negative.
odds_die_dropped: dropped
odds_die_unused: not counted
odds_dice_alone: The dice alone decide this.
odds_sum_at_least: at least {bound}
odds_sum_at_most: at most {bound}
odds_sum_between: from {low} to {high}
odds_sum_exactly: "a special case: exactly {bound}"
odds_sum_more: more than {bound}
odds_sum_less: less than {bound}
odds_sum_equal: equal to {bound}
odds_sum_rounded: rounded down
odds_sum_remainder: the remainder
odds_sum_unsigned: without its sign
odds_sum_min: the lowest of these
odds_sum_max: the highest of these
odds_sum_floor: cannot go below {bound}
odds_sum_ceiling: cannot go above {bound}
odds_read_highest: highest
odds_read_highest_few: highest {size}
odds_read_lowest: lowest
odds_read_lowest_few: lowest {size}
odds_read_largest_set: most alike
odds_read_set_face: face of the largest set
odds_read_sets: sets of {size} or more
odds_read_longest_run: longest straight
odds_read_all: how many
odds_read_count: how many show {faces}
odds_read_fitting: how many count
odds_read_sum: what each is worth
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
