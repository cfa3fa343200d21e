import pytest
from players.seats import Seats

from opoly_desktop.engine import Move
from opoly_desktop.players import computer


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_snitchs_card_goes_to_the_poorest_since_it_mostly_pays(level):
    game = Seats({"at": 0}, {"cash": 485}, {"cash": 40}, theme="bars").game
    game.apply(Move(0, "roll", (3, 4)))
    choices = {computer(level, game.rules, seed).choose(game.view(0)).args for seed in range(20)}
    assert {other for other, what in choices if what == "card"} == {2}
