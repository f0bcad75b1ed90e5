"""The live preview: the site and the printed pages, made again whenever a source is saved."""
