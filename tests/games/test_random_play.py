"""Random legal moves under random rules, with everything that must always hold checked after each.

`OPOLY_RANDOM_GAMES=500 pytest tests/games/test_random_play.py` plays that many games of each rule set.
"""

import json
import os
import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from opoly_desktop import games
from opoly_desktop.engine import TABLE, Entrant, Game, IllegalMove, Move
from opoly_desktop.engine.codec import decode, encode
from opoly_desktop.games.board.goods import Goods
from opoly_desktop.games.board.values import height, is_complete
from opoly_desktop.games.notation import Names, parse_move, write_move
from opoly_desktop.games.options import RuleError, options_of, presets_of
from opoly_desktop.games.position import position
from opoly_desktop.games.track.table import BANK, HOTEL
from opoly_desktop.themes import load_theme
from opoly_desktop.words import Wording

GAMES = int(os.environ.get("OPOLY_RANDOM_GAMES", "8"))
MOST_MOVES = 400
RARE = {"resign": 0.01, "leave": 0.01, "end-game": 0.02, "sell": 0.2, "mortgage": 0.1, "auction": 0.03, "build": 6}
"""How often a listed move is chosen, against 1 for the others."""
theme_named = cache(load_theme)


def random_rules(theme, dice):
    while True:
        choices = {}
        for option in options_of(theme.rules()):
            if dice.random() < 0.35:
                amounts = (100, 300, 1500) if option.unit == "money" else ("on", "off")
                choices[option.name] = dice.choice(option.values or amounts) or "off"
        try:
            return theme.rules("board", dice.choice(presets_of(theme.rules())).name, choices)
        except RuleError:
            continue


def set_up(theme, rules, players, seed):
    """Half the board games start with whole groups in a few hands, or random play would seldom build."""
    entrants = [Entrant(f"P{seat}", theme.tokens[seat].name) for seat in range(players)]
    game = games.set_up(theme.board, rules, entrants, seed)
    if rules.game == "board" and rules.deal == "none" and seed % 2:
        for place, group in enumerate(theme.board.groups.values()):
            for at in group:
                game.table.owner[at] = place % players if place % 4 else BANK
    game.begin()
    return game


def random_goods(game, seat, dice):
    deeds, player = game.table.deeds_of(seat), game.table.players[seat]
    some = dice.sample(deeds, dice.randint(0, min(3, len(deeds))))
    immune = deeds and game.rules.immunity and dice.random() < 0.5
    return Goods(
        dice.randint(0, player.cash) * (dice.random() < 0.5),
        tuple(some),
        dice.randint(0, len(player.jail_cards)),
        ((dice.choice(deeds), dice.randint(0, 3)),) if immune else (),
    )


def wild_move(game, theme, dice):
    """A move of the kinds that are never listed, or any verb from anyone. It may well be illegal."""
    seats = range(len(game.table.players))
    seat, other = dice.choice([*game.waiting()] * 4 + [*seats]), dice.choice(seats)
    bare = [Move(seat, verb) for verb in ("roll", "pay", "decline", "pass", "accept", "claim", "shot", "do", "end")]
    moves = [dice.choice(bare), Move(TABLE, "clock", (dice.choice((0.5, 1, 3)),))]
    if game.rules.game == "bars":
        joiner = Move(TABLE, "join", (f"P{dice.randrange(11)}", dice.choice(theme.tokens).name))
        return dice.choice([*moves, joiner, Move(seat, "choose", (other,))])
    note = game.rules.smallest_note
    bid = Move(seat, "bid", (dice.randint(0, game.table.players[seat].cash // note + 1) * note,))
    if game.decision.asks == "bid":
        return dice.choice([*moves, bid, bid, bid])
    offer = Move(seat, "offer", (other, random_goods(game, seat, dice), random_goods(game, other, dice)))
    deed = Move(seat, dice.choice(("build", "sell", "mortgage", "unmortgage")), (dice.randrange(game.board.size),))
    return dice.choice([*moves, offer, offer, deed])


def check_money(game):
    table = game.table
    assert table.bank + table.pot + sum(player.cash for player in table.players) == 0
    assert table.pot >= 0
    for seat, player in enumerate(table.players):
        assert player.cash >= 0
        assert player.out == (seat in table.fallen)
        if player.out:
            assert not (player.cash or table.deeds_of(seat) or player.jail_cards or player.joker or player.jailed)
        if player.jailed:
            assert player.at == game.board.jail


def check_buildings(game):
    table, rules = game.table, game.rules
    assert 0 <= table.houses == rules.houses - sum(level for level in table.level if level != HOTEL)
    assert 0 <= table.hotels == rules.hotels - table.level.count(HOTEL)
    for group in game.board.groups.values():
        heights = [height(game, at) for at in group]
        if any(heights):
            assert max(heights) - min(heights) <= 1
            assert all(table.level[at] == HOTEL or table.level[at] <= rules.houses_per_hotel for at in group)
            assert is_complete(game, group[0])
            assert not any(table.mortgaged[at] for at in group)


def check_cards(game):
    """Each card is in its deck or in one player's hand."""
    held = [card for player in game.table.players for card in player.jail_cards]
    for deck, cards in game.board.decks.items():
        found = game.secrets.decks[deck] + [card.number for card in held if card.deck == deck]
        assert sorted(found) == [n for n, card in enumerate(cards) if not (game.rules.gentle and card.drink)]


def check_bars(game):
    playing = {player.token: seat for seat, player in enumerate(game.table.players) if not player.out}
    assert len(playing) == len(game.table.clockwise(0)) <= game.rules.most_players
    for at in game.board.of_kind("bar"):
        assert game.table.owner[at] == playing.get(game.board.spaces[at].group, BANK)


def check_someone_can_move(game, listed):
    assert (game.table.winners is None) == bool(game.waiting())
    for seat in game.waiting():
        assert any(move.seat == seat and move.verb not in ("resign", "leave") for move in listed)


def check_secrets(game, dice):
    """A game that differs only in what a seat cannot see gives that seat the same position and the same guess."""
    seat, other = dice.randrange(len(game.table.players)), game.copy()
    other.chance.state += 1
    for deck in other.secrets.decks.values():
        dice.shuffle(deck)
    other.secrets.bids = {who: bid + (who != seat) for who, bid in other.secrets.bids.items()}
    if other.secrets.angel not in (None, seat):
        other.secrets.angel = dice.choice([who for who in range(len(game.table.players)) if who != seat])
    assert position(other, seat) == position(game, seat)
    assert list(other.legal(seat)) == list(game.legal(seat))
    assert other.view(seat).imagine(7) == game.view(seat).imagine(7)
    assert position(game.view(seat).imagine(7), seat) == position(game, seat)


def saved_and_loaded(game):
    return decode(Game, json.loads(json.dumps(encode(game))))


def check_refusal(game, move, theme):
    before = game.copy()
    with pytest.raises(IllegalMove) as refusal:
        game.apply(move)
    assert game == before
    assert "{" not in Wording(theme, [player.name for player in game.table.players]).reason(refusal.value.reason)


def play_at_random(name, seed):
    """Returns how often each verb was played."""
    dice, theme = random.Random(f"{name} {seed}"), theme_named(name)
    rules = random_rules(theme, dice)
    if rules.houses and seed % 3 == 0:
        rules = replace(rules, houses=9, hotels=2)  # Shortages are where building goes wrong.
    players = 2 + seed % (rules.most_players - 1)
    game = set_up(theme, rules, players, seed)
    twin = saved_and_loaded(game)
    for _ in range(MOST_MOVES):
        listed = [move for seat in range(len(game.table.players)) for move in game.legal(seat)]
        check_someone_can_move(game, listed)
        if not listed:
            break
        assert not any(game.check(move) for move in listed)
        if dice.random() < 0.03:
            check_secrets(game, dice)
            twin = saved_and_loaded(game)
        weights = [RARE.get(move.verb, 1) / (1 if move.seat in game.waiting() else 3) for move in listed]
        move = wild_move(game, theme, dice) if dice.random() < 0.25 else dice.choices(listed, weights)[0]
        if game.check(move):
            check_refusal(game, move, theme)
            continue
        assert game.apply(move) == twin.apply(move)
        assert game == twin
        for check in check_money, check_buildings, check_cards, *[check_bars] * (rules.game == "bars"):
            check(game)

    names = Names(*([each.name for each in group] for group in (game.table.players, theme.spaces, theme.tokens)))
    replay, unwatched = set_up(theme, rules, players, seed), set_up(theme, rules, players, seed)
    unwatched.watched = False
    for move in game.record:
        replay.apply(parse_move(write_move(move, rules, names), rules, names))
        unwatched.apply(move)
    assert replay == game
    assert (unwatched.table, unwatched.steps, unwatched.chance) == (game.table, game.steps, game.chance)
    return Counter(move.verb for move in game.record)


DEALING = {"roll", "end", "buy", "decline", "bid", "pass", "offer", "accept", "reject", "mortgage", "resign", "clock"}
EXPECTED = {
    "classic": DEALING | {"build", "sell", "pay", "unmortgage"},
    "horses": DEALING | {"build", "sell", "pay", "unmortgage"},
    "hometown": DEALING | {"auction", "bet", "pay"},
    "bars": {"roll", "pay", "shot", "do", "refuse", "spin", "choose", "joker", "swap-card", "join", "leave", "clock"},
}


@pytest.mark.parametrize("name", EXPECTED)
def test_random_play_keeps_every_invariant(name):
    played = Counter()
    for seed in range(GAMES):
        try:
            played += play_at_random(name, seed)
        except AssertionError as error:
            error.add_note(f"in play_at_random({name!r}, {seed})")
            raise
    assert played.keys() >= EXPECTED[name]
