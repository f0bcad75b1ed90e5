# The website.
site_home: Game rules
site_choose: Choose a game and a language.
site_all_games: Home
site_read: Read the rules
site_rules: Rules
site_tools: At the table
site_downloads: Downloads
site_menu: Menu
site_skip: Skip to the text
site_on_this_page: On this page
site_previous: Previous
site_next: Next
site_language: Language
site_dark: Dark theme
site_search: Search
site_close_search: Close the search
site_found: "Found: {count}"
site_nothing: Nothing found. Try fewer words, or other ones.
site_search_failed: The search could not be loaded. Check the connection, and type again.
site_search_loading: Loading the search…
site_offline_saving: Saving this game for use offline…
site_offline_saved: "Saved on this device: works offline"
site_offline_failed: Not wholly saved for use offline. Open a page again when the connection is good.
site_install: Install as an app
site_offline_missing: There is no connection, and this page has not been saved on this device.
site_offline_back: Go back
site_list_controls: Search, order and filters
site_list_search: Find in this list
site_list_order: Order
site_list_filters: Filters
site_list_from: from
site_list_to: to
site_list_shown: "{count} of {all}"
site_list_nothing: Nothing fits. Try fewer words or filters.
site_list_clear: Show all
site_list_open: Open all
site_list_close: Close all
site_page: "{count} page"
site_pages: "{count} pages"
site_made_with: Made with Rulepress
site_licences: Font licences

# The overview of all that was built.
overview_title: Ready for the table
overview_intro: Print at actual size (100%), not “fit to page”.
overview_publish: Publish only the site folder. The rest may hold the GM’s secrets and your players’ characters.
overview_site: Open the website
overview_web_page: A web page in one file
overview_landscape: "{paper}, landscape"
overview_size: "{width} × {height} mm"
overview_booklet: Handbook as a booklet
overview_gm_booklet: Game Master’s booklet
overview_party: Party, fillable
overview_party_print: Party, for printing
overview_party_summary: Party at a glance
overview_characters: Characters
overview_sample: Sample
overview_samples: Sample characters
overview_samples_note: These come with the game, and are not your party. Build with --roster to get your own players’ sheets.
overview_own_cards: "{name}: cards"
overview_tables: "Tables as CSV and JSON ({count})"
overview_gm_chapters: Chapters for the GM only
overview_gm_chapters_note: They are in the Game Master’s Handbook, and not in the players’ book or on the website.
overview_gm_chapter: A chapter
overview_page: p. {page}
overview_print_changes: Print one for each player who knows the usual rules.
overview_print_slips: Print on one side, cut them out, and give each player their own.
overview_print_book: Print on both sides, flipping on the long edge.
overview_print_secret: Print on both sides, and keep it from the players.
overview_print_booklet: Print on both sides, flipping on the short edge. Fold and staple.
overview_print_screen: Print on one side of card, and tape the panels side by side.
overview_print_handouts: Print on one side, a set for each player. Cut out any cards.
overview_print_gm_handouts: Print on one side and cut out any cards. Keep them until their time comes.
overview_print_cards: Print on both sides, flipping on the long edge, and cut along the marks. For cards without backs, print only the pages of fronts.
overview_print_gm_cards: Print on both sides, flipping on the long edge. Cut them out, and keep them from the players.
overview_print_party_cards: Every character’s cards in one print job. Print on both sides, flipping on the long edge.
overview_print_sheet: Print one for each player, or fill it in on screen.
overview_print_party: Every sheet in one file, to edit on screen.
overview_print_flat: Every sheet in one print job. Print on one side.
overview_print_summary: Print one copy, for the GM.
overview_print_character: Send each player their own file, or print it.
