"""The text field that has the focus: its caret, composed input and paste."""

from contextlib import suppress

import pygame

from opoly_desktop.painting.shaping import clusters, printable
from opoly_desktop.ui.controls import Control


class Typing:
    def __init__(self, field: Control) -> None:
        self.id = field.id
        self.before, self.after = field.text, ""
        """The text on each side of the caret."""
        self.selected = bool(field.text)
        """A field opens with all its text selected, so that typing replaces it."""
        self.composing = ""

    @property
    def text(self) -> str:
        return self.before + self.after

    def insert(self, text: str, longest: int) -> None:
        if self.selected and text == " ":  # The Space that opened the field must not wipe it.
            return
        if self.selected:
            self.before = self.after = ""
        room = max(0, longest - len(clusters(self.text)))
        self.before += "".join(clusters(printable(text))[:room])
        self.selected, self.composing = False, ""

    def press(self, key: int, command: bool, longest: int) -> None:
        before, after = clusters(self.before), clusters(self.after)
        if command:
            self._command(key, longest)
            return
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE) and self.selected:
            before = after = []
        elif key == pygame.K_BACKSPACE:
            before = before[:-1]
        elif key == pygame.K_DELETE:
            after = after[1:]
        elif key == pygame.K_HOME or (key == pygame.K_LEFT and self.selected):
            before, after = [], before + after
        elif key == pygame.K_END:
            before, after = before + after, []
        elif key == pygame.K_LEFT:
            before, after = before[:-1], before[-1:] + after
        elif key == pygame.K_RIGHT:
            before, after = before + after[:1], after[1:]
        else:
            return
        self.before, self.after, self.selected = "".join(before), "".join(after), False

    def _command(self, key: int, longest: int) -> None:
        with suppress(pygame.error):  # Some systems have no clipboard.
            if key == pygame.K_v:
                self.insert(pygame.scrap.get_text().strip(), longest)
            elif key == pygame.K_c:
                pygame.scrap.put_text(self.text)
            elif key == pygame.K_a:
                self.selected = bool(self.text)
