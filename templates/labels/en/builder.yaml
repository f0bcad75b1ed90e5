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
builder_save_all: Save all
builder_save_one: Save this one
builder_link: Copy link
builder_print: Print
builder_storage: Characters are kept in this browser. Save a file to keep them safe, or to send them to the GM.
builder_no_storage: This browser does not keep the characters. Save a file before you close the page.
builder_add: Add
builder_add_to: "Add: {list}"
builder_remove: Remove
builder_remove_row: "Remove: {row}"
builder_pencil_saved: Saved with the character, but left off the PDF sheets.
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
builder_changed: "Different from those here: {count}."
builder_with_kept: Entries that the builder does not use are listed under their character’s sheet.
builder_kept_keys: "These keys of the file are not used, and are saved again: {keys}."
builder_replaced_keys: "They replace an earlier file’s: {keys}."
builder_not_json: "{file} is not a JSON roster. Convert it first: {command}"
builder_other_game: "{file} is for the game “{system}”, and was not loaded."
builder_repeated_key: "{file} gives one key twice, and was not loaded. To find it, run: {command}"
builder_no_characters: "{file} holds no characters."
builder_nothing_to_save: There is nothing to save yet.
builder_saved: "Characters saved to {file}: {count}."
builder_saved_unread: "The PDF sheets will have blanks until the marked values are corrected. Look at: {names}."
builder_saved_pencil: Notes in the spaces for pencil may not be in it.
builder_saved_drafts: "Drafts without a name: {count}. The builder loads them again, but they get no PDF sheets."
builder_lost: "{name} was deleted in another tab. Writing here brings the character back."
builder_lost_name: "{name} (deleted)"
builder_bring_back: Bring back
builder_other_copy: "This copy of {name} differs from the one in this browser. Replace the one here?"
builder_other_copies: "These characters differ from the ones in this browser: {names}. Replace the ones here?"
builder_replace: Replace
builder_replace_all: Replace all
builder_one_by_one: Compare each
builder_keep_both: Keep both
builder_keep_old: Keep the one here
builder_keep_old_ones: Keep the ones here
builder_added: "Added: {name}."
builder_replaced: "Replaced: {name}."
builder_more: and {count} more
builder_not_now: Do not add
builder_link_to: Link to {name}
builder_link_copied: "The link to {name} is copied. It holds the character as it is now, so send a new one after a change."
builder_link_copy: "Copy this link to {name}. It holds the character as it is now, so send a new one after a change."
builder_link_from_disk: This page is opened from a folder, so the link shows that folder’s path and opens only on this computer. The command “rulepress roster” reads it on any.
builder_link_too_long: This character is too large for a link. Save it as a file, and send that.
builder_link_holds: "This link holds a character: {name}. Add it to this browser?"
builder_link_known: "{name} is already here, exactly as in the link."
builder_link_cut: This link is cut short. Copy all of it, as far as “.end”, or ask for a saved file.
builder_link_damaged: "This link is damaged: some of it is lost or changed. Copy it again, or ask for a saved file."
builder_link_too_large: This link is too large to open. Ask for a saved file.
builder_link_other_game: This link is for the game “{system}”. Open it in that game’s builder.
builder_removed_row: "Removed: {row}"
builder_undo: Undo
builder_undo_row: "Undo removing: {row}"
builder_spent: "{spent} of {allowed}"
builder_spent_least: "{spent} of at least {allowed}"
builder_left: "{count} left"
builder_lacking: "{count} to go"
builder_over: "{count} over"
builder_past: "Maximum: {most}"
builder_waiting: Fill in {blanks} to get {values}.
builder_and: "{values} and {last}"
builder_and_others: "{values} and other values"
builder_grid_values: the table’s figures
builder_waits_for: "Waits for: {blanks}"
builder_needed_for: "Needed for: {values}"
# Only files that a game has ejected from an older release say these.
builder_save: Save file
builder_pencil: Stays in this browser; not saved to the file.
builder_needs_name: Give this character a name, then save again.
builder_saved_faults: "Rulepress will not read the file until these characters’ marked values are corrected: {names}."
