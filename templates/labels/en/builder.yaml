# The character builder.
builder_title: Character builder
builder_character: Character
builder_unnamed: Unnamed
builder_new: New
builder_generate: Roll one
builder_not_generated: The dice gave no character that keeps the rules. Roll again.
builder_duplicate: Duplicate
builder_copy_name: "{name} (copy)"
builder_delete: Delete
builder_confirm_delete: Delete {name} from this browser?
builder_load: Load file
builder_save: Save file
builder_print: Print
builder_storage: Characters are kept in this browser. Save a file to keep them safe, or to send them to the GM.
builder_no_storage: This browser does not keep the characters. Save a file before you close the page.
builder_add: Add
builder_add_to: "Add: {list}"
builder_remove: Remove
builder_remove_row: "Remove: {row}"
builder_pencil: Stays in this browser; not saved to the file.
builder_overrides: Set values by hand
builder_overrides_note: A value written here replaces its formula, and whatever depends on it follows.
builder_by_formula: by formula
builder_kept: Kept from the file
builder_kept_note: The builder does not use these entries. They are saved again as they came.
builder_warnings: "Warnings: {count}"
builder_broken_limit: "This character breaks a limit: {limit}."
builder_not_a_number: "{field}: “{text}” is not a whole number."
builder_not_dice: "{field}: “{text}” is not a roll of dice. Write it like d8 or 2d6+1."
builder_not_a_choice: "{field}: “{text}” is not one of the choices."
builder_loaded: "Characters added from {file}: {count}."
builder_known: "Already here: {count}."
builder_with_kept: Entries that the builder does not use are listed under their character’s sheet.
builder_kept_keys: "These keys of the file are not used, and are saved again: {keys}."
builder_replaced_keys: "They replace an earlier file’s: {keys}."
builder_not_json: "{file} is not a JSON roster. Convert it first: {command}"
builder_other_game: "{file} is for the game “{system}”, and was not loaded."
builder_repeated_key: "{file} gives one key twice, and was not loaded. To find it, run: {command}"
builder_no_characters: "{file} holds no characters."
builder_nothing_to_save: There is nothing to save yet.
builder_needs_name: Give this character a name, then save again.
builder_saved: "Characters saved to {file}: {count}."
builder_saved_faults: "Rulepress will not read the file until these characters’ marked values are corrected: {names}."
builder_saved_pencil: Notes that are marked as staying in this browser are not in it.
