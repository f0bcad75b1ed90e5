"""How much the core agrees to compute. Each limit is far above a real game's needs."""

# Past this JavaScript's numbers stop being exact, and would disagree with Python's.
LARGEST_NUMBER = 2**53 - 1
FRACTION_BITS = 8192

FORMULA_LENGTH = 2_000
FORMULA_DEPTH = 120
# Work is counted in evaluated formula parts.
FORMULA_WORK = 100_000
CHECK_WORK = 20_000_000
TABLE_WORK = 50_000_000

DICE_COUNT = 100
DIE_SIDES = 1_000
EXPLOSION_DEPTH = 20
DICE_WORK = 30_000_000
# This many steps of that work take as long as one formula part.
DICE_STEPS_PER_WORK = 3

AXIS_VALUES = 100_000
TABLE_CELLS = 250_000
