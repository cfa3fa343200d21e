"""The screens before and around a game."""
