"""What all documents are set with: fonts, colours, templates, tables, charts and dice."""
