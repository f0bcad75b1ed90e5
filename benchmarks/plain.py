"""The sheets' yardstick: WeasyPrint as it comes. `python -m benchmarks.plain FILE COUNT`"""

import sys
from pathlib import Path

import weasyprint
from weasyprint.text.fonts import FontConfiguration

source, count = sys.argv[1:]
fonts = FontConfiguration()
for number in range(int(count)):
    pdf = Path(source).with_name(f"plain-{number}.pdf")
    weasyprint.HTML(source).write_pdf(pdf, font_config=fonts)
