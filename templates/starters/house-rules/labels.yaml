# Laid over the inherited labels.
title: ${title}
# subtitle:
# credits:

# lookups:
#   ${lookup}:
#     my_row: My row
