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
