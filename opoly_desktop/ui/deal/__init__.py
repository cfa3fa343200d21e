"""The card table of Deal."""
