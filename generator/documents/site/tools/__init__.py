"""The pages of the site that compute: the odds explorer, the builder and roll tables."""
