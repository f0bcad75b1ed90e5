"""Reading XLSX and ODS, and writing XLSX."""
