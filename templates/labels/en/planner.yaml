# The site's fight planner. Its odds are worded in fights.yaml.
planner_title: Fight planner
planner_heroes: Heroes
planner_built: From the builder
planner_samples: Sample characters
planner_to_builder: Make or load your own party in the character builder
planner_foes: Foes
planner_own_foes: Ready-made foes
planner_ready: Start from a fight in the book…
planner_search: Find a foe to add
planner_none_found: No foe has such a name.
planner_more: "Not listed: {count} more. Type a part of the name."
planner_squads: Squads
planner_squad_size: In each
planner_raise: "{name}: move up"
planner_remove: "{name}: remove"
planner_clear: Remove all
planner_not_a_count: Write a whole number, from 1 up.
planner_too_many: A fight can have at most {count} foes.
planner_targets: Both sides’ attacks
planner_spread: Spread at random
planner_focus: Focus on the first
planner_odds: The odds
planner_assumes: What the odds assume.
planner_fights: Fights sampled
planner_seed: Seed
planner_progress: "Working out the odds: {percent}% done…"
planner_no_heroes: Choose at least one hero.
planner_no_foes: Add a foe, and the odds appear here.
planner_blank: "{name} cannot fight while “{field}” is blank."
planner_blank_list: "{name} cannot fight while “{field}” is empty, or has a blank in it."
planner_unreadable: "{name} cannot fight, as the value of “{field}” cannot be read."
planner_leave_out: Leave out of the fight
planner_mend: Correct it in the builder
planner_endless: "This fight does not end: none of {tries} tries was over after round {rounds}. The two sides may be unable to hurt each other."
planner_too_long: So many of these fights would take too long. Sample fewer, or use fewer fighters.
planner_fault: The rules give no answer for these fighters. The game’s author will find the cause at {path}.
planner_no_worker: This browser, or the site’s host, does not let the page work in the background, so it cannot sample fights.
planner_stale_link: Part of this link was left out. It does not fit the game, or names a character that is kept in another browser.
planner_gone: A character was renamed or deleted in the builder, and has left this fight.
