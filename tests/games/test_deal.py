import json
from collections import Counter

import pytest

from opoly_desktop.engine import TABLE, Chance, Entrant, Game, IllegalMove, Move
from opoly_desktop.engine.codec import decode, encode
from opoly_desktop.errors import InputError
from opoly_desktop.games import set_up
from opoly_desktop.games.deal import events
from opoly_desktop.games.deal.answers import Respond
from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.games.deal.sets import has_colour
from opoly_desktop.games.notation import Names, parse_move, write_move
from opoly_desktop.games.position import position
from opoly_desktop.games.rules import DEAL
from opoly_desktop.games.track.board import Board, Space
from opoly_desktop.players import computer
from opoly_desktop.themes import load_theme
from opoly_desktop.words import Wording
from opoly_desktop.words.deal import DealWords

THEMES = {name: load_theme(name) for name in ("classic", "horses", "hometown", "bars")}
NAMES = ["Ann", "Bob", "Cy", "Di", "Ed"]


def new_game(board=THEMES["classic"].board, players=2, seed=0):
    game = set_up(board, DEAL, [Entrant(name, "") for name in NAMES[:players]], seed)
    game.begin()
    return game


def board_of(**sizes):
    return Board(tuple(Space("lot", group) for group, size in sizes.items() for _ in range(size)), {})


def random_moves(game, seed):
    """Yields each move before it is made. Eager to say No, so that chains occur."""
    chance = Chance.seeded(seed)
    while game.decision:
        moves = [move for move in game.legal(game.waiting()[0]) if move.verb != "resign"]
        moves = [move for move in moves if move.args != ("no",)]
        yield next((move for move in moves if move.verb == "no"), moves[chance.below(len(moves))])


def check_cards(game):
    table, secrets, deck = game.table, game.secrets, game.table.deck
    places = [secrets.pile, table.used, *secrets.hands, *(player.cards() for player in table.players)]
    assert sorted(card for place in places for card in place) == list(range(len(deck.cards)))
    assert [table.pile, *(player.hand for player in table.players)] == [len(secrets.pile), *map(len, secrets.hands)]
    for player in table.players:
        assert not any(deck[card].is_property for card in player.bank)
        for held in player.sets:
            size = deck.colours[held.colour].size
            assert 0 < len(held.cards) <= size
            assert held.full == (len(held.cards) == size and has_colour(deck, held.cards))
            assert held.full or not held.buildings
            assert all(held.colour in deck[card].colours for card in held.cards)


@pytest.mark.parametrize("theme", ["classic", "horses"])
def test_the_ten_classic_groups_make_the_106_cards(theme):
    deck = deck_of(THEMES[theme].board)
    counted = Counter((card.name, card.value) for card in deck.cards)
    assert " ".join(f"{count}x{name}={value}" for (name, value), count in counted.items()) == (
        "2xbrown=1 3xlight-blue=1 3xpink=2 3xorange=2 3xred=3 3xyellow=3 3xgreen=4 2xdark-blue=4 4xtransport=2 "
        "2xutility=2 1xwild/brown/light-blue=1 2xwild/pink/orange=2 2xwild/red/yellow=3 1xwild/green/dark-blue=4 "
        "1xwild/green/transport=4 1xwild/light-blue/transport=4 1xwild/transport/utility=2 2xwild/any=0 "
        "6xmoney/1=1 5xmoney/2=2 3xmoney/3=3 3xmoney/4=4 2xmoney/5=5 1xmoney/10=10 2xrent/brown/light-blue=1 "
        "2xrent/pink/orange=1 2xrent/red/yellow=1 2xrent/green/dark-blue=1 2xrent/transport/utility=1 3xrent/any=3 "
        "10xdraw-two=1 3xsteal=3 3xswap=3 2xsteal-set=5 3xcollect=3 3xbirthday=2 2xdouble-rent=1 3xno=4 3xhouse=3 "
        "2xhotel=4"
    )
    rents = " ".join("".join(map(str, colour.rents)) for colour in deck.colours.values())
    assert rents == "12 123 124 135 236 246 247 38 1234 12"
    assert sorted(card.space for card in deck.cards if card.kind == "property") == list(THEMES[theme].board.deeds)


@pytest.mark.parametrize(
    "board",
    [
        THEMES["hometown"].board,
        THEMES["bars"].board,
        board_of(a=1, b=1, c=1, d=1),
        board_of(**{"house": 7, "a": 2, "a-2": 3, "A": 5, "x/y z": 4}),
        board_of(**dict.fromkeys("abcdefghijklmnopqrs", 3)),
    ],
)
def test_other_groups_make_a_deck_of_the_same_proportions_that_can_be_won(board):
    deck = deck_of(board)
    kinds = Counter(card.kind for card in deck.cards)
    assert {card.space for card in deck.cards} - {None} == {at for places in board.groups.values() for at in places}
    assert len(kinds) == 14
    for kind, classic in {"property": 28, "wild": 11, "money": 20, "rent": 13}.items():
        assert kinds[kind] / len(deck.cards) == pytest.approx(classic / 106, abs=0.03)
    game, player = new_game(board, players=3), computer("normal", DEAL, 0)
    while game.decision:
        told = game.apply(player.choose(game.view(game.waiting()[0])))
    assert told[-1].why == "sets"


def test_three_groups_are_refused_with_the_reason():
    with pytest.raises(InputError, match=r"at least 4 groups.*has 3"):
        new_game(board_of(a=3, b=3, c=3))


@pytest.mark.parametrize("seed", range(12))
def test_random_play_ends_and_every_card_is_always_in_one_place(seed):
    theme = list(THEMES.values())[seed % 4]
    game = new_game(theme.board, 2 + seed // 3, seed)
    names, words = Names(NAMES), DealWords(Wording(theme, NAMES), game.table.deck)
    assert [player.hand for player in game.table.players] == [5] * len(game.table.players)
    for move in random_moves(game, seed):
        assert parse_move(write_move(move, DEAL, names), DEAL, names) == move
        for event in game.apply(move):
            line = words.line(event)
            assert isinstance(event, events.Settled) or (line and "{" not in line)
        check_cards(game)
        assert game.table.turns < 1000
    assert game.table.winners


@pytest.mark.parametrize("seed", range(3))
def test_a_refused_move_changes_nothing(seed):
    game, seen, chance = new_game(players=3, seed=seed), [], Chance.seeded(seed)
    for move in random_moves(game, seed):
        seen.append(move)
        stale, before = seen[chance.below(len(seen))]._replace(seat=chance.below(3)), game.copy()
        if game.check(stale):
            with pytest.raises(IllegalMove):
                game.apply(stale)
            assert game == before
        game.apply(move)


def test_a_game_saved_at_any_decision_plays_on_identically_even_in_a_chain_of_noes():
    chains = 0
    for seed in 1, 2:
        game = new_game(THEMES["bars"].board, 3, seed)
        for move in random_moves(game, seed):
            game.record.clear()
            loaded = decode(Game, json.loads(json.dumps(encode(game))))
            chains += isinstance(game.decision, Respond) and game.decision.noes > 0
            assert loaded.apply(move) == game.apply(move)
            assert loaded == game
    assert chains


def pass_turn(game, *moves):
    seat = game.table.turn
    told = [event for move in (("draw",), *moves, ("end",)) for event in game.apply(Move(seat, move[0], move[1:]))]
    if game.decision and game.decision.asks == "discard":
        told += game.apply(next(game.legal(seat)))
    return told


def test_discards_go_under_the_draw_pile():
    game = new_game()
    pass_turn(game)
    pass_turn(game)
    discarded = next(event for event in pass_turn(game) if isinstance(event, events.Discarded))
    assert game.secrets.pile[-2:] == list(discarded.cards)


def test_the_used_actions_become_the_draw_pile_when_it_runs_out():
    game = new_game()
    last, *used = game.secrets.pile[:4]
    game.secrets.pile[:], game.table.used = [last], tuple(used)
    game.apply(Move(0, "draw"))
    assert game.secrets.hands[0][5] == last
    assert sorted([game.secrets.hands[0][6], *game.secrets.pile]) == sorted(used)
    assert game.table.used == ()


def test_with_both_piles_empty_a_draw_brings_nothing():
    game = new_game()
    game.secrets.pile.clear()
    game.apply(Move(0, "draw"))
    assert (game.table.players[0].hand, game.decision.asks) == (5, "play")


def test_five_quiet_rounds_end_the_game_and_a_card_on_the_table_starts_them_again():
    game = new_game(players=3)
    for _ in range(13):
        pass_turn(game)
    pass_turn(game, ("bank", next(n for n in game.table.deck.names(game.secrets.hands[1]) if n.startswith("money"))))
    for _ in range(14):
        pass_turn(game)
    assert game.decision
    assert pass_turn(game)[-1].why == "stalemate"
    assert game.table.winners == (1,)


def test_a_seat_sees_no_other_hand():
    game = set_up(THEMES["classic"].board, DEAL, [Entrant(name, "") for name in NAMES[:3]], 0)
    told = [*game.begin(), *(event for _ in range(4) for event in pass_turn(game))]
    hidden = [event for event in told if isinstance(event, events.FaceDown)]
    assert {type(event) for event in hidden} == {events.Dealt, events.Drew, events.Discarded}
    for event in hidden:
        assert [bool(event.seen_by(seat).cards) for seat in (0, 1, 2, None)] == [
            seat == event.seat for seat in (0, 1, 2, None)
        ]
    assert [name for name, player in position(game, 1)["players"].items() if "hand" in player] == ["Bob"]
    assert not any("hand" in player for player in position(game, TABLE)["players"].values())
    other = game.view(1).imagine(5)
    assert other.secrets != game.secrets
    assert other.view(1).imagine(9).secrets == game.view(1).imagine(9).secrets
    check_cards(other)
