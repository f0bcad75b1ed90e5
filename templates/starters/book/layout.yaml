# How the book looks. For anything finer, put a custom.css beside this file.
theme: clean  # or classic, or zine
# accent: "#2f6b4f"
${cover}
# fonts:
#   headings: {regular: fonts/Mine.ttf}
