"""The pack for one session: a GM's own notes, with their encounters."""
