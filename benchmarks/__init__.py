"""Speed, as ratios that are measured in one run. docs/contributors/speed.md has the method."""
