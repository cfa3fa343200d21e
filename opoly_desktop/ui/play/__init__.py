"""What the window does alike for every game in play: pacing, the log, the menu and the end screen."""
