# Clean: white paper, one accent, and rules only across. Rulepress's own stylesheets are this
# theme, so it has none here. To restyle it, add common.css, book.css and so on beside this file.
colours:
  accent: "#2f6b4f"
  ink: "#1d2126"
  muted: "#565e68"
  rule: "#d3d7dc"
  cream: "#f6f2ea"
  page: "#ffffff"
  panel: "#f4f5f7"
  night: "#15181c"
  outcomes: ["#6b1f16", "#c96f5c", "#f0d9a0", "#8fbfae", "#2a6b62"]
cover: {ground: accent, ink: page}
fonts:
  text:
    package: fontpkg-pt-serif
    regular: PT_Serif-Web-Regular.ttf
    bold: PT_Serif-Web-Bold.ttf
    italic: PT_Serif-Web-Italic.ttf
    bold_italic: PT_Serif-Web-BoldItalic.ttf
  headings:
    package: fontpkg-alegreya-sans
    bold: AlegreyaSans-ExtraBold.ttf
  tables:
    package: fontpkg-fira-sans-condensed
    regular: FiraSansCondensed-Regular.ttf
    bold: FiraSansCondensed-SemiBold.ttf
    italic: FiraSansCondensed-Italic.ttf
