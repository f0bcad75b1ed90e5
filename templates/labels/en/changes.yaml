# The page of changes in a game that extends another.
changes_title: What Is Different
changes_lead: This game is based on {parent}, and the whole book follows the changes below.
changes_none: This game is based on {parent}. The rules in this book are the same.
changes_values: Values
changes_rules: Rules
changes_odds: Odds
changes_chapters: Chapters
changes_tables: Tables
changes_added: "New:"
changes_changed: "Changed:"
changes_removed: "Left out:"
changes_limits: Limits on characters
changes_what: What
changes_case: Case
changes_before: Was
changes_after: Now
changes_points: Move
changes_largest: "The largest moves of each roll, in percentage points:"
changes_new: New
changes_row: Its values
changes_handout: This game is based on {parent}, with these changes.
changes_abridged: The handbook has the rest.

# The slips that tell each player what has changed between two rosters.
slips: What has changed
slips_blank: blank
slips_gained: "new:"
slips_lost: "gone:"
slips_rewritten: rewritten; see the new sheet
slips_same: Nothing to change on the sheet.
slips_new: A new character. See the sheet.
slips_gone: No longer in the roster.
