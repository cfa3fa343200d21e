"""Looking at one's hand behind the curtain, to answer an action or to pay."""

import pygame

from opoly_desktop.ui.input import Input
from opoly_desktop.ui.widgets import Button

LOOK = "Look"


class Peek:
    def __init__(self, input: Input) -> None:
        self.input = input
        self.stays = False
        """It needs nothing held, since a mouse cannot hold one button and press another."""
        self.has_looked = False
        """Since the question came up."""
        self._key_is_stale = False

    def end(self) -> None:
        """A new question has come up. A key that is still down is the last person's, and must not open this hand."""
        self.stays, self.has_looked, self._key_is_stale = False, False, pygame.K_p in self.input.held

    def stay(self, stays: bool = True) -> None:
        self.stays = stays
        self.input.app.notices.messages.clear()  # Such as the advice to look.

    def is_on(self) -> bool:
        input = self.input
        self._key_is_stale &= pygame.K_p in input.held
        by_key = pygame.K_p in input.held and not self._key_is_stale
        by_focus = input.focus == LOOK and not input.held.isdisjoint((pygame.K_SPACE, pygame.K_RETURN))
        is_on = self.stays or input.pressed == LOOK or by_key or by_focus
        self.has_looked |= is_on
        return is_on

    def button(self) -> Button:
        if self.stays:
            return Button("Hide", lambda: self.stay(False), "eye-off")
        return Button(
            "See hand", lambda: self.stay(self.input.by_click), "eye", "p", tip="Click, or hold to peek", id=LOOK
        )
