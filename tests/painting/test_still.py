import random

import pygame
import pytest
from driver import Driver

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.gallery import Gallery
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.still import Still
from opoly_desktop.painting.strokes import Flood, retouch
from opoly_desktop.themes import load_theme

THEME = load_theme("classic")


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def blank():
    pygame.display.init()
    return Screen(pygame.Surface((300, 200), 0, 32), THEME, Gallery(), 1)


def painted_after(last, paint, hurried=False):
    still = Still(last.surface, THEME, last.gallery, 1)
    still.begin(last, hurried)
    still.rect(still.box, "#204060")
    paint(still)
    return still, still.finish()


def laid_after(last, ground, stale, paint):
    still = Still(last.surface, THEME, last.gallery, 1)
    still.begin(last, False)
    still.stamp(ground.surface, still.box.centre)
    paint(still)
    return still, still.finish(stale)


def test_a_retouched_painting_and_what_lies_over_it_are_the_same_as_a_fresh_one():
    chance = random.Random(1)

    def mark():
        box = Box(chance.randrange(-30, 300), chance.randrange(-30, 200), *chance.sample(range(5, 190), 2))
        colour = f"#{chance.randrange(2**24):06x}{chance.choice(['ff', '80'])}"
        return chance.choice(
            [
                lambda canvas: canvas.rect(box, colour, 8),
                lambda canvas: canvas.text("Park Bench", box, 20, colour),
                lambda canvas: canvas.shadow(box),
                lambda canvas: canvas.line([box.at(0, 0), box.at(0.3, 1), box.at(1, 0.2)], colour[:7], 3),
            ]
        )

    marks, still, over = [mark() for _ in range(12)], blank(), blank()
    for _ in range(150):
        taken = marks.pop(chance.randrange(len(marks)))
        marks.insert(chance.randrange(len(marks)), chance.choice([mark(), taken, chance.choice(marks)]))
        still, stale = painted_after(still, lambda canvas: [each(canvas) for each in marks[:6]])
        over, _ = laid_after(over, still, stale, lambda canvas: [each(canvas) for each in marks[6:]])
        fresh, _ = painted_after(blank(), lambda canvas: [each(canvas) for each in marks])
        assert pixels(over.surface) == pixels(fresh.surface)


def test_only_what_has_changed_is_painted_again():
    def paint(x):
        return lambda canvas: (canvas.rect(Box(0, 0, 50, 50), "#ff0000"), canvas.rect(Box(x, 100, 10, 10), "#00ff00"))

    first, _ = painted_after(blank(), paint(100))
    same, changed = painted_after(first, paint(100))
    assert changed == []
    assert painted_after(same, paint(105))[1] == [(100, 100, 15, 10)]

    over, _ = laid_after(blank(), first, [], paint(200))
    over.surface.set_at((9, 9), "white")
    over, changed = laid_after(over, first, [], paint(200))
    assert not changed
    assert laid_after(over, first, [], paint(205))[1]
    assert over.surface.get_at((9, 9)) == pygame.Color("white")


def say(word):
    def paint(canvas):
        for number, row in enumerate(canvas.box.rows(3)):
            canvas.passage(row, word, lambda own, row=row: own.text(word, row, 20, "#ffffff"), urgent=not number)

    return paint


def test_a_hurried_painting_does_what_is_urgent_and_catches_up_a_passage_at_a_time():
    still, _ = painted_after(painted_after(blank(), say("old"))[0], say("new\nnews"), hurried=True)
    seen = [[piece.text[:3] for piece in still.written]]
    while still.unfinished:
        still.catch_up()
        seen.append([piece.text[:3] for piece in still.written])
    assert seen == [["new", "old", "old"], ["new", "old", "new"], ["new", "new", "new"]]
    assert pixels(still.surface) == pixels(painted_after(blank(), say("new\nnews"))[0].surface)


def test_passages_are_not_put_off_for_ever():
    still = painted_after(blank(), say("old"))[0]
    for _ in range(2):
        still, _ = painted_after(still, say("new"), hurried=True)
    assert [piece.text for piece in still.written] == ["new"] * 3


@pytest.mark.parametrize(("theme", "game"), [("classic", "board"), ("bars", "board"), ("horses", "deal")])
def test_the_window_shows_what_a_fresh_painting_would(theme, game):
    driver = Driver((1024, 640), speed="brisk").start(theme, "cpu,cpu,cpu", game=game)
    driver.app.window.is_watched, compared = True, 0
    for _ in range(40):
        for _ in range(5):
            driver.scene.session.computer_idea(wait=True)
            driver.step(seconds=0.3)
        while driver.scene.director.act and driver.app.canvas.unfinished:
            driver.step(seconds=0)
        if driver.scene.director.act and not driver.step(seconds=0).app.canvas.unfinished:
            compared += 1
            assert pixels(driver.app.window.surface) == pixels(driver.app.snapshot(driver.scene))
    assert compared > 10


def test_a_window_that_is_resized_and_put_back_at_once_shows_what_it_did():
    driver = Driver(art=False).start().settle()
    before = pixels(driver.app.window.surface)
    for size in (1300, 730), (1280, 720):
        driver.app.window.resize(size)
        driver.step(seconds=0.01)
    assert pixels(driver.app.window.surface) == before
    assert pixels(driver.step().app.window.surface) == before


def test_a_slow_computer_still_catches_up(monkeypatch):
    monkeypatch.setattr("opoly_desktop.ui.app._BUSY_FRAME", 0)
    driver = Driver(art=False, speed="brisk").start().settle()
    driver.app.window.is_watched = True
    driver.click("Roll", seconds=0).step(seconds=5)
    assert driver.app.canvas.unfinished
    for _ in range(20):
        driver.step(seconds=0)
    assert not driver.app.canvas.unfinished


def test_a_stroke_that_is_made_a_second_time_retouches_only_its_own_place():
    ground, band, mark = (
        Flood((0, 0, 99, 99), "#ffffff"),
        Flood((9, 9, 20, 20), "#ff0000"),
        Flood((12, 12, 5, 5), "#000000"),
    )
    surface, marked = pygame.Surface((99, 99)), [ground, band, mark]
    retouch(surface, [], marked)
    assert retouch(surface, marked, [*marked, band]) == [pygame.Rect(band.area)]
    assert surface.get_at((14, 14)) == pygame.Color("#ff0000")
    assert retouch(surface, [*marked, band], marked) == [pygame.Rect(band.area)]
    assert surface.get_at((14, 14)) == pygame.Color("#000000")
