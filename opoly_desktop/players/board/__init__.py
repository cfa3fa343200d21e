"""The computer players of the board game."""
