import pygame
import pytest

from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.painting import deal_cards
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.deal_cards import SHAPE, Lie, paint_deal_card
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.screen import Screen
from opoly_desktop.themes import load_theme
from opoly_desktop.words import Wording
from opoly_desktop.words.deal import DealWords


@pytest.mark.parametrize("name", ["classic", "horses", "hometown", "bars"])
def test_no_text_on_any_card_is_cut_at_the_least_size_that_shows_it(name):
    theme, gallery = load_theme(name), Gallery()
    gallery.rendered = lambda asset, pixels: None
    canvas, deck = Screen(pygame.Surface((120, 180)), theme, gallery, 1), deck_of(theme.board)
    for card in {face: card for card, face in enumerate(deck.cards)}.values():
        for height in 88, 96, 162:
            paint_deal_card(canvas, deck, card, Box(0, 0, height * SHAPE, height))
    texts = {piece.text for piece in canvas.written}
    assert {theme.spaces[at].name for places in theme.board.groups.values() for at in places} <= texts
    assert not {piece.text for piece in canvas.written if piece.cut or piece.text.endswith("…")}


@pytest.mark.parametrize("uncovered", [0.25, 0.4, 0.7])
def test_a_covered_card_has_its_name_or_no_band_for_one(uncovered):
    theme, gallery = load_theme("classic"), Gallery()
    gallery.rendered = lambda asset, pixels: None
    deck = deck_of(theme.board)
    for card in (card for card, face in enumerate(deck.cards) if face.kind == "property"):
        canvas = Screen(pygame.Surface((75, 112)), theme, gallery, 1)
        paint_deal_card(canvas, deck, card, canvas.box, Lie(uncovered=uncovered))
        named = theme.spaces[deck[card].space].name in {piece.text for piece in canvas.written}
        head, foot = (canvas.surface.get_at((68, y)) for y in (28, 100))
        assert named or max(abs(a - b) for a, b in zip(head, foot, strict=True)) < 40
        assert named or uncovered < 0.7 or theme.spaces[deck[card].space].name != "Jazz Alley"


@pytest.mark.parametrize("name", ["classic", "horses", "hometown", "bars"])
def test_a_wild_in_the_hand_has_the_name_and_rents_of_both_its_sets(name):
    theme, gallery = load_theme(name), Gallery()
    gallery.rendered = lambda asset, pixels: None
    deck = deck_of(theme.board)
    for card, face in enumerate(deck.cards):
        if face.kind == "wild" and len(face.colours) == 2:
            canvas = Screen(pygame.Surface((96, 144)), theme, gallery, 0.8)
            paint_deal_card(canvas, deck, card, canvas.box)
            texts = [written.text for written in canvas.written]
            for colour in map(deck.colours.get, face.colours):
                assert DealWords(Wording(theme), deck).colour(colour.name) in texts
                assert " · ".join(f"${rent}" for rent in colour.rents) in texts
            assert {"Wild", f"${face.value}"} <= set(texts)


def test_a_laid_wild_shows_the_set_that_it_is_not_in_by_its_mark(monkeypatch):
    theme, gallery = load_theme("hometown"), Gallery()
    gallery.rendered = lambda asset, pixels: None
    deck = deck_of(theme.board)
    card = next(card for card, face in enumerate(deck.cards) if face.kind == "wild" and "pink" in face.colours)
    sealed = []
    monkeypatch.setattr(deal_cards, "paint_seal", lambda canvas, deck, colour, box: sealed.append(colour))
    for colour in "pink", "orange":
        canvas = Screen(pygame.Surface((88, 132)), theme, gallery, 1)
        paint_deal_card(canvas, deck, card, canvas.box, Lie(colour))
        assert [written.text for written in canvas.written] == ["Wild", "or", "$2"]
    assert sealed == ["orange", "pink"]
