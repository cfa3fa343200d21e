"""What the games on a ring of spaces share: the board, the table, money, movement and decks."""
