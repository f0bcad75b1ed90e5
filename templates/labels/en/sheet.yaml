# Character sheets.
sheet_notes: Notes
sheet_party: The Party
sheet_summary: The Party at a Glance
sheet_by_hand: set by hand, not by its formula
sheet_chance: "{outcome}, % ({axis})"
sheet_suggested: Uses suggested values
