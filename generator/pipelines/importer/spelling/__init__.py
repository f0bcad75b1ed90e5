"""One page's text, from other tools' Markdown to a chapter's."""
