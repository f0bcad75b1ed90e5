"""Other tools' Markdown in Rulepress's words, for imported books and for the notes of a kind."""
