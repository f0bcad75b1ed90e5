"""The live preview: the site, built again whenever a source is saved."""
