# Laid over the inherited layout. For anything finer, put a custom.css beside this file.
# theme: classic  # or clean, or zine
# accent: "#7a3b8f"
# cover: {image: art/cover.jpg}
# fonts:
#   headings: {regular: fonts/Mine.ttf}
