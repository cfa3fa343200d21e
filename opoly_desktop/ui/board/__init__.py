"""The table of the games on a board."""
