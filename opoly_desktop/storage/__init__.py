"""All that the game keeps on the user's computer: saves, settings, error reports and its entry in the menu."""
