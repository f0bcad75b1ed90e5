# yaml-language-server: $schema=../.schemas/labels.json
# Laid over the inherited labels.
title: "Ejected"
# subtitle:
# credits:

# lookups:
#   ranks:
#     my_row: My row
