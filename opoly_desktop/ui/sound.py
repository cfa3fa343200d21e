"""Sounds. With no audio device the game is silent, not broken."""

from contextlib import suppress
from typing import TYPE_CHECKING

import pygame

from opoly_desktop.themes.model import Asset

if TYPE_CHECKING:
    from opoly_desktop.ui.app import App


class Speaker:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._sounds: dict[Asset, pygame.mixer.Sound] = {}
        self._absent = False

    def play(self, name: str) -> None:
        settings = self.app.settings
        if settings.muted or not settings.volume or not self._open():
            return
        for asset in self.app.scene.theme.sounds.get(name), Asset("", f"sounds/{name}.wav"):
            with suppress(pygame.error, OSError):
                if asset:
                    if asset not in self._sounds:
                        self._sounds[asset] = pygame.mixer.Sound(asset.path)
                    self._sounds[asset].set_volume(settings.volume / 100)
                    self._sounds[asset].play()
                    return

    def forget_files(self) -> None:
        self._sounds.clear()

    def _open(self) -> bool:
        """The device opens at the first sound, which keeps it out of the launch."""
        if not pygame.mixer.get_init() and not self._absent:
            try:
                pygame.mixer.init(22_050, buffer=512)
            except (pygame.error, NotImplementedError):
                self._absent = True
        return not self._absent
