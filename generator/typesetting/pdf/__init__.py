"""HTML to PDF: one layout pass, checked by the fit guard."""
