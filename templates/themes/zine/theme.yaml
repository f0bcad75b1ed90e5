# Zine: black slabs, torn edges, a highlighter and one hot colour.
colours:
  accent: "#c8102e"
  trim: "#ffdd1f"
  ink: "#111111"
  muted: "#4a4a4a"
  rule: "#c4c4c4"
  cream: "#fff6bf"
  panel: "#f2f2f2"
  night: "#141414"
  outcomes: ["#111111", "#d41f35", "#ffdd1f", "#4fc3c9", "#005a70"]
cover: {ground: trim, ink: ink}
titles: capitals
solid_dice: true
fonts:
  text:
    package: fontpkg-pt-sans
    regular: PT_Sans-Web-Regular.ttf
    bold: PT_Sans-Web-Bold.ttf
    italic: PT_Sans-Web-Italic.ttf
    bold_italic: PT_Sans-Web-BoldItalic.ttf
  headings:
    package: fontpkg-fira-sans-condensed
    bold: FiraSansCondensed-BlackItalic.ttf
  tables:
    package: fontpkg-fira-sans-condensed
    regular: FiraSansCondensed-Regular.ttf
    bold: FiraSansCondensed-Bold.ttf
    italic: FiraSansCondensed-Italic.ttf
  labels:
    package: fontpkg-ibm-plex-mono
    bold: IBMPlexMono-SemiBold.ttf
