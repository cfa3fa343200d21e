"""Who is going to play, as set-up edits it."""

from dataclasses import dataclass

from opoly_desktop.engine import Entrant
from opoly_desktop.storage.match import Match, Sitter
from opoly_desktop.storage.preferences import RememberedPlayer
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.menus.labels import SHOTS, SITTERS

LONGEST_NAME = 20


@dataclass(slots=True, eq=False)
class Place:
    name: str
    """Left empty, it is the token's."""
    token: str
    level: str = ""
    shot: str = "drink"
    head_start: int = 0


def players_of(match: Match, remembered: list[RememberedPlayer]) -> list[RememberedPlayer]:
    """For another game like it. If set-up remembers them, they sit as they began, before any seat was taken over."""
    seated = match.game.table.players
    if [player.name or player.token for player in remembered] == [player.name for player in seated]:
        return remembered
    return [
        RememberedPlayer(player.name * (player.name != player.token), player.token, sitter.level, sitter.shot)
        for player, sitter in zip(seated, match.sitters, strict=True)
    ]


class Lineup:
    def __init__(self, theme: Theme, remembered: list[RememberedPlayer]) -> None:
        self.tokens = [token.name for token in theme.tokens]
        self.places: list[Place] = []
        usual = [RememberedPlayer(""), *(RememberedPlayer("", level="normal") for _ in range(2))]
        for player in remembered[:8] if len(remembered) > 1 else usual:
            free = self._free_tokens()
            if free:
                level = player.level if player.level in SITTERS else "normal"
                shot = player.shot if player.shot in SHOTS else "drink"
                self.places.append(Place(player.name, player.token if player.token in free else free[0], level, shot))

    def _free_tokens(self) -> list[str]:
        return [token for token in self.tokens if all(place.token != token for place in self.places)]

    def add(self) -> None:
        self.places.append(Place("", self._free_tokens()[0]))

    def give_token(self, place: Place, token: str) -> None:
        """Whoever had it gets the other in return."""
        for other in self.places:
            if other.token == token:
                other.token = place.token
        place.token = token

    def names(self) -> list[str]:
        return [place.name.strip() or place.token for place in self.places]

    def entrants(self, head_starts: bool) -> list[Entrant]:
        pairs = zip(self.names(), self.places, strict=True)
        return [Entrant(name, place.token, place.head_start * head_starts) for name, place in pairs]

    def sitters(self) -> list[Sitter]:
        return [Sitter(place.level, place.shot) for place in self.places]

    def remembered(self) -> list[RememberedPlayer]:
        return [RememberedPlayer(place.name.strip(), place.token, place.level, place.shot) for place in self.places]
