"""A dialogue over a game in play."""

from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.scene import Scene

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene


class GameDialogue(Scene):
    overlay = True

    def __init__(self, play: "PlayScene") -> None:
        super().__init__(play.app)
        self.play = play

    @property
    def theme(self) -> Theme:
        return self.play.theme

    def notice_spot(self, window: Box) -> Box:
        return self.play.notice_spot(window)
