"""Opoly: a board game that anyone can make their own."""
