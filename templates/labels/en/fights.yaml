# What a GM may type in a list of foes: the word that joins them, and the numbers from one up.
fight_and: and
fight_numerals: one a an, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve

# The odds of a whole fight.
fight_rules: How whole fights are worked out
fight_sides: "{heroes} against {foes}"
fight_win: The heroes win
fight_loss: The heroes lose
fight_unfinished: Not over after round {rounds}
fight_anyone_falls: Somebody falls
fight_falls: "{name} falls"
fight_rounds: Rounds
fight_length: Four fights in five end in rounds {shortest} to {longest}.
fight_verdict_easy: The heroes will almost surely win.
fight_verdict_fair: "A fair fight: the heroes should win."
fight_verdict_risky: "A risky fight: the heroes have only a small edge."
fight_verdict_even: It could go either way.
fight_verdict_grim: The heroes will probably lose.
fight_verdict_hopeless: The heroes will almost surely lose.
fight_verdict_drags: "This fight drags: it is often not over after round {rounds}."
fight_toll_likely: Expect somebody to fall, most likely {name}.
fight_toll_possible: Somebody may fall, most likely {name}.
fight_toll_rare: It is rare for anybody to fall.
fight_noun: fight / fights
fight_sampled: Sampled from {fights}; 19 times in 20, the true figure is within the ± given.
fight_assumes: Nobody moves, flees, heals or casts, and the fight goes on until one side has nobody standing.
fight_targets_spread: Each attack goes at a standing enemy chosen at random.
fight_targets_focus: Each attack goes at the first enemy standing, in the order given.

# Who acts when.
fight_order_once: The order is settled once, and the highest goes first.
fight_order_each_round: The order is settled anew each round, and the highest goes first.
fight_order_countdown: Whoever has the highest number acts and pays for it, until the count runs out.
fight_order_sides: The heroes go first, and then the foes.
fight_order_together: Everybody acts at once.
fight_order_heroes: Only the heroes take turns.

# How many make a fair fight.
fight_fair: "{foe} ×{count} is the most that the heroes beat at least {percent}% of the time."
fight_fair_none: "{foe}: even one is too many for the heroes to win {percent}% of the time."
fight_fair_close: That is within the margin, so another seed may give a count next to it.
fight_endless: does not end

# One fight, blow by blow.
fight_log_start: At the start
fight_log_round: Round {number}
fight_log_out: "{name}: out of the fight"
fight_log_win: The heroes win in round {number}
fight_log_loss: The heroes lose in round {number}
fight_log_unfinished: Not over after round {number}
fight_log_seed: This is one fight, of seed {seed}; another --seed tells another. A roll is shown as check (inputs) → result (its exact chance).
