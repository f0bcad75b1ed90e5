"""Speed, as ratios that are measured in one run. docs/speed.md has the method."""
