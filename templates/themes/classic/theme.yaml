# Classic: a fantasy book, with warm paper, small capitals and gilt ornament.
colours:
  accent: "#7b1e1e"
  trim: "#b8923f"
  ink: "#241c17"
  muted: "#5f5142"
  rule: "#d9caa6"
  cream: "#f2e8cf"
  page: "#fcf8ee"
  panel: "#f5eedb"
  night: "#1a1512"
  outcomes: ["#5a1a16", "#c4744f", "#e9d49c", "#9aae7c", "#35573f"]
cover: {ground: dark-accent, ink: trim}
titles: small-capitals
drop_caps: true
fonts:
  text:
    package: fontpkg-spectral
    regular: Spectral-Regular.ttf
    bold: Spectral-Bold.ttf
    italic: Spectral-Italic.ttf
    bold_italic: Spectral-BoldItalic.ttf
  headings:
    package: fontpkg-spectral
    bold: Spectral-Bold.ttf
    size: 90
  tables:
    package: fontpkg-alegreya-sans
    regular: AlegreyaSans-Regular.ttf
    bold: AlegreyaSans-Bold.ttf
    italic: AlegreyaSans-Italic.ttf
    size: 106
    lining_figures: true
