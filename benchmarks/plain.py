"""The yardstick: WeasyPrint as it comes. `python -m benchmarks.plain FILE COUNT [VARIANT]`"""

import sys
from pathlib import Path

import weasyprint
from weasyprint.text.fonts import FontConfiguration

source, count, *variant = sys.argv[1:]
fonts = FontConfiguration()
for number in range(int(count)):
    weasyprint.HTML(source).write_pdf(
        Path(source).with_name(f"plain-{number}.pdf"),
        font_config=fonts,
        pdf_variant=variant[0] if variant else None,
    )
