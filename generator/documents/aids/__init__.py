"""The GM screen and the player handouts: content/ makes their pieces, and layout/ places them."""
