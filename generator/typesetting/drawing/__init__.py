"""Charts, dice and covers, as SVG."""
