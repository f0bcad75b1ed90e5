"""What all documents are set with: fonts, colours, pictures, styles and templates."""
