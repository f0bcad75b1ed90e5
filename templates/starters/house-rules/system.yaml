# House rules. Write only what differs: all the rest comes from the game that this one extends.
# Mappings merge, lists replace, and `null` deletes.
#
#   rulepress diff .          shows which odds have moved
#   rulepress build           makes all the documents, with a page of the changes
#   rulepress eject . FILE    copies an inherited chapter or template here, to edit it
format: 1
extends: ${parent}
${languages}
# To change a constant, take the # off `constants:` and off its line.
${constants}
# A lookup takes new rows, and new values in its rows. Name a new row in labels.yaml.
${lookups}
# A new chapter is a Markdown file, such as ${chapter}.
# Chapters are printed in the order of their file names. These are inherited:
${chapters}
# omit_chapters: [${last_chapter}]
