"""Where the pieces go, and how large they are set. `arrangement.arrange` runs these steps:

1. heights: measure every piece at its width, all in one trial layout.
2. arrangement: on a designed page, lower the type size until the pieces fit, and measure again.
3. pagination: where pages flow instead, share the pieces out over pages and columns.
4. spare_room: on flowed pages, raise the type size, then add lines for notes in what is left.
5. heights: pad the rows and gaps to reach the foot, and give each piece its position.

Cards take another way from step 1: card_fitting lowers their type, card_runs carries what is still
too long on to more cards, and card_sheets lays them on paper.

pieces and frames have the values that pass between the steps.
"""
