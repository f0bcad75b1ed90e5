# Spellings that a roster may use, parted by commas. The first of each is the one that is written.
roster_characters: Characters, Party, Roster
roster_system: System
roster_name: Name, Character, Character name, Character's name
roster_total: Total, Totals, Sum, Grand total, Subtotal, Average, Averages, Avg, Mean, Median
roster_statistic: Minimum, Maximum, Min, Max, Lowest, Highest, Count
roster_form: Timestamp, ID, Response ID, Start time, Completion time, Last modified time,
  Submitted at, Email, Email address
roster_like: Like, Based on
roster_translates: Translates, Original
roster_picture: Picture, Image, Portrait
roster_remove: Remove
roster_yes: "yes, y, on, x, +, ✓, ✔"
roster_no: "no, n, off"

# Blank rosters, and rosters on the terminal.
roster_choices: Choices
roster_number: a whole number
roster_decimal: a number, such as 12 or 0.5
roster_dice: dice, such as d8 or 2d6+1
roster_text: text
roster_list: items parted by ; or line breaks
roster_rows: "items such as {item}, parted by ; or line breaks"
roster_default: "{default} if left blank"
roster_by_hand: set by hand

# Limits that need a blank.
limit_uncounted: "Not everything is counted: {blank}."
limit_unchecked: "A limit cannot be checked in full: {blank}."
limit_blank: “{field}” is blank
limit_blank_row: “{field}” is blank in row {rows} of “{list}”
limit_blank_rows: “{field}” is blank in rows {rows} of “{list}”
