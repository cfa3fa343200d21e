"""Computer players for Deal."""

from opoly_desktop.players.deal.paying import suggested_payment
from opoly_desktop.players.deal.player import deal_player, least_useful

__all__ = ["deal_player", "least_useful", "suggested_payment"]
