# yaml-language-server: $schema=.schemas/system.json
# A book needs no mechanics. Its text is in en/chapters/, in the order of the file names.
# Once you add constants, checks and a character here, it gets odds, a screen and sheets too.
format: 1
languages: [en]
