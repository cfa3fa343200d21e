"""Saves, settings and error reports: all that the game keeps in the user's folder."""
