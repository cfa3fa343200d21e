"""Make your own: the editor of a theme, and printing and sending the result."""
