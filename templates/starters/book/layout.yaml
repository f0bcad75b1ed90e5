# How the book looks. For anything finer, put a custom.css beside this file.
<<<<<<< HEAD
theme: clean  # or classic, or zine
# accent: "#2f6b4f"
# cover: {image: art/cover.jpg}
=======
accent: "#2f6b4f"
${cover}
>>>>>>> 3d15279 (wip)
# fonts:
#   headings: {regular: fonts/Mine.ttf}
