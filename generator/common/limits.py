"""How much input Rulepress agrees to read. Each limit is far above real use."""

MEGABYTE = 1024 * 1024

FILE_BYTES = 50 * MEGABYTE
YAML_BYTES = 20 * MEGABYTE
YAML_DEPTH = 40
# Counted with aliases expanded.
YAML_VALUES = 2_000_000
YAML_ALIASED_VALUES = 200_000
PARENTS = 10
# Of one kind.
ENTRIES = 10_000
NOTE_FOLDERS = 10

MARKDOWN_BYTES = 10 * MEGABYTE
MARKDOWN_DEPTH = 40
WRITTEN_TABLE_CELLS = 250_000
IMAGE_PIXELS = 80_000_000
PICTURE_MM = 2_000

TEMPLATE_SECONDS = 10
# For one document, when several are made at once.
TASK_SECONDS = 60 * 60

# The letters that hold a character in a link from the builder, and the bytes that they unpack to.
LINK_LENGTH = 60_000
LINK_BYTES = 500_000
