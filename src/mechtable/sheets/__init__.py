"""Record sheets, maps and references as PDFs, set by typst."""
