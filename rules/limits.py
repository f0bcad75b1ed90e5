"""How much the core agrees to compute. Each limit is far above a real game's needs."""

# Past this JavaScript's numbers stop being exact, and would disagree with Python's.
LARGEST_NUMBER = 2**53 - 1
FRACTION_BITS = 8192

FORMULA_LENGTH = 2_000
FORMULA_DEPTH = 120
# Work is counted in evaluated formula parts. CHECK_WORK also bounds any single value.
FORMULA_WORK = 100_000
CHECK_WORK = 20_000_000
TABLE_WORK = 60_000_000

DICE_COUNT = 100
DIE_SIDES = 1_000
EXPLOSION_DEPTH = 20
DICE_WORK = 30_000_000
CHECK_RESULTS = 100_000
REROLLS = 20
# Of going through one pool face by face, whose cost is not known beforehand.
POOL_WORK = 2_500_000
# The faces of one pool that its questions tell apart. icepool makes a nested call for each.
POOL_FACES = 250
# Of a check that repeats.
STATES = 5_000
# Of long fractions, in a sheet or the builder: about a second.
FRACTION_EFFORT = 3_000_000
# Of one real roll in a browser.
ROLLS_IN_A_ROW = 10_000

# Of one table; also the inputs, and the rolls, of one check.
AXES = 32
AXIS_VALUES = 100_000
GAME_VALUES = 1_000_000
LOOKUP_CELLS = 250_000
TABLE_CELLS = 250_000
# The chances in one grid of odds, and in the store of odds already computed.
CHANCES = 500_000
REMEMBERED_POOLS = 5_000

KINDS = 100

# Of fights: how many are sampled at once, and for a figure in print.
FIGHTS = 1_000_000
FIGHTS_IN_PRINT = 20_000
FIGHT_ROUNDS = 1_000
# On one side, each member of a squad counted.
FIGHTERS = 1_000
FIGHT_STEPS = 200
# The `times` of one phase, and the turns of one fighter in a round of a countdown.
FIGHT_REPEATS = 1_000
# Of one sample: about five minutes.
FIGHT_TURNS = 30_000_000
# The answers that each formula of a fight remembers.
FIGHT_MEMORY = 100_000

FAULTS = 200

# Not limits but costs: of weighing one result, of a step through a pool, of visiting a state, of
# adding two fractions, and of the steps that DICE_WORK counts.
RESULT_WORK = 4
POOL_STEP_WORK = 10
STATE_WORK = 200
FRACTION_WORK = 20
DICE_STEPS_PER_WORK = 3
# The cost of one sampled fight.
FIGHT_WORK = 200
