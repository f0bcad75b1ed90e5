# The site's tools.
tools_no_script: This page needs JavaScript. The chapters can be read without it.
tools_less: "{name}: one less"
tools_more: "{name}: one more"

# Roll tables.
roll_tables_roll: Roll {dice}
roll_tables_gap: No row covers this total.
roll_tables_apart: Roll each column
roll_tables_endless: This went on for too long. Roll again.
