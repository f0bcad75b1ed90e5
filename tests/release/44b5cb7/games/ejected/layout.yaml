# yaml-language-server: $schema=.schemas/layout.json
# Laid over the inherited layout. For anything finer, put a custom.css beside this file.
# accent: "#7a3b8f"
# cover: {image: art/cover.jpg}
# fonts:
#   headings: {regular: fonts/Mine.ttf}
