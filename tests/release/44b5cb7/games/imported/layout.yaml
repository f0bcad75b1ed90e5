# yaml-language-server: $schema=.schemas/layout.json
# How the book looks. For anything finer, put a custom.css beside this file.
accent: "#2f6b4f"
# cover: {image: art/cover.jpg}
# fonts:
#   headings: {regular: fonts/Mine.ttf}
