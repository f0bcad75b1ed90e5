"""What a chapter's HTML tells the make-up of its blocks.

The element whose children have a role, directly or within their runs of columns, is made up.
"""

ROLE = "data-flow"
"""Its value is any of these words:

- `text`, or `display` for a table, a chart, a picture, a box or a stat block;
- `floats`, if text may take its place, and `numbered`, if it can be found by its number or title;
- `introduced`, if the sentence before it leads into it, or `titled`, if it must stay with that;
- `unbroken`, if its author wants it in one piece;
- one of `PLACARDS`;
- `page` or `column`, on an empty element that ends one.
"""
PLACARDS = ("head", "foot", "plate")
CONTINUED = "data-more"
"""The word that follows a block's title above its second part."""
