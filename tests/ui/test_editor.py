"""The editor, used through its real scenes. What it did is read back from the theme's files."""

import time
import zipfile

import pygame
import pytest
from driver import Driver
from PIL import Image
from pygame.event import Event

from opoly_desktop.games.track.board import Effect
from opoly_desktop.storage import saves
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.advice import check
from opoly_desktop.themes.starter import start
from opoly_desktop.ui.editor import balance, browser, desktop
from opoly_desktop.ui.editor.scene import EditorScene

COLOURS = {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}


class Maker(Driver):
    def __init__(self, like="classic", size=(1280, 720), text=None, **settings):
        super().__init__(size, art=False, **settings)
        self.folder = start("Ours", like).folder
        self.file = self.folder / "theme.yaml"
        if text:
            self.file.write_text(text, encoding="utf-8")
        self.app.show(EditorScene(self.app, self.folder))
        self.step()

    @property
    def saved(self):
        return load_theme(self.folder)

    @property
    def notices(self):
        return " ".join(self.app.notices.messages)

    def drop_all(self, *paths):
        return self.step(*(Event(pygame.DROPFILE, file=str(path)) for path in paths))

    def tab_to(self, name):
        for _ in self.controls:
            if self.key("tab").app.input.focus == self.control(name).id:
                return self
        raise AssertionError(f"Tab never reaches {name}.")

    def until(self, happened):
        end = time.monotonic() + 120
        while not happened():
            assert time.monotonic() < end, self.text
            time.sleep(0.05)
            self.step(seconds=0.01)
        return self


@pytest.fixture(autouse=True)
def opened(monkeypatch, tmp_path):
    """What the desktop was asked to open. The browser sees only the test's folder."""
    paths = []
    monkeypatch.setattr(desktop, "_open", paths.append)
    monkeypatch.setattr(browser, "_usual_folders", lambda: {"Pictures": tmp_path, "Documents": tmp_path})
    monkeypatch.setattr(browser.Browser, "_last", {})
    return paths


def photograph(folder, name, colour="red"):
    Image.new("RGB", (40, 30), COLOURS[colour]).save(folder / name)
    return folder / name


def colour_of(asset):
    if asset.file.endswith(".png"):
        with Image.open(asset.path) as image:
            return next(name for name, colour in COLOURS.items() if image.getpixel((0, 0)) == colour)
    return None


def test_a_town_is_typed_in_one_run_from_the_title_screen(home):
    driver = Driver(art=False).key("m").key("return").type("Bristol-opoly").key("return")
    names = ["No", "007", "Table #4", "5:30 Club", "Clifton"]
    for name in names:
        driver.type(name).key("return", seconds=0.01)
    theme = load_theme(home / "themes" / "Bristol-opoly")
    assert theme.name == "Bristol-opoly"
    assert [theme.spaces[at].name for at in theme.board.of_kind("lot")[:5]] == names
    assert "Station 1 of 4" in driver.click(("space", 39)).key("return").text


def test_a_held_enter_moves_on_by_one_place():
    down = Event(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
    assert "2 of 22" in Maker().step(down, down, down).text


def test_a_taken_name_is_refused_and_an_own_theme_reopens():
    maker = Maker().type("Easton").click("Done")
    maker.click("Make your own").click("horses").type("Ours").key("return")
    assert "already exists" in maker.notices
    maker.click("Close").click(str(maker.folder)).click("Carry on")
    assert isinstance(maker.scene, EditorScene)
    assert "Easton" in maker.text


def test_a_name_shows_as_it_is_typed_and_is_kept_however_the_field_is_left():
    maker = Maker().type("Easton")
    assert maker.text.count("Easton") == 3  # On the board, on the deed and in the field.
    maker.click(("space", 3)).type("Redland").key("tab").click(("space", 6)).type("Cotham")
    maker.app.close_scenes()
    assert [maker.saved.spaces[at].name for at in (1, 3, 6)] == ["Easton", "Redland", "Cotham"]


def test_price_and_colour_change_and_undo_restores_the_file():
    maker = Maker()
    before, rent = maker.file.read_bytes(), maker.saved.board.spaces[39].rents[0]
    maker.click(("space", 39)).click(("price", 39)).type("800").key("return").click((("price", 39), "more"))
    maker.click(("colour", "Teal"))
    assert maker.saved.board.spaces[39].price == 810
    assert maker.saved.board.spaces[39].rents[0] > rent
    assert maker.saved.groups["dark-blue"].colour == "#14908f"
    maker.click("Undo").click(("name", 39)).key("z", pygame.KMOD_CTRL).key("z", pygame.KMOD_CTRL)
    assert maker.file.read_bytes() == before


def test_a_refused_change_says_why_and_writes_nothing():
    maker = Maker()
    before = maker.file.read_bytes()
    maker.click(("price", 1)).type("0").key("return")
    assert "whole number from 1" in maker.notices
    maker.click("Tokens").click(("token", 1)).type("Fox").key("return")
    assert "Fox" in maker.notices
    assert maker.file.read_bytes() == before


def test_a_photograph_goes_where_it_is_dropped_or_else_to_what_is_chosen(tmp_path):
    maker, red, blue = Maker(), photograph(tmp_path, "a.png"), photograph(tmp_path, "b.png", "blue")
    maker.point(("space", 9)).drop(blue).drop(red)
    maker.click_at((490, 150)).drop(red)
    maker.click("Tokens").point(("token", 2)).drop(blue)
    maker.click(("space", 5)).step(Event(pygame.WINDOWLEAVE)).drop(blue)
    theme = maker.saved
    pictures = theme.spaces[9].picture, theme.art["centre"], theme.tokens[2].picture, theme.spaces[5].picture
    assert list(map(colour_of, pictures)) == ["red", "red", "blue", "blue"]
    assert not check(maker.folder)[1], "the photograph that was replaced is no cause for a warning"


def test_many_photographs_go_by_name_and_then_to_the_next_places(tmp_path):
    maker = Maker().click(("space", 37)).step(Event(pygame.WINDOWLEAVE))
    (tmp_path / "broken.jpg").write_text("not a picture")
    named = photograph(tmp_path, "zenith_heights.png", "blue"), photograph(tmp_path, "Fox.png", "blue")
    others = photograph(tmp_path, "1.png"), photograph(tmp_path, "2.png", "green"), tmp_path / "broken.jpg"
    theme = maker.drop_all(*others, *named).saved
    placed = {at: colour for at, look in enumerate(theme.spaces) if (colour := colour_of(look.picture))}
    assert placed == {37: "red", 39: "blue", 1: "green"}
    assert colour_of(theme.token("Fox").picture) == "blue"
    assert "broken.jpg is damaged" in maker.notices


def test_the_browser_chooses_one_picture_or_many(tmp_path):
    (tmp_path / "Holiday").mkdir()
    photograph(tmp_path / "Holiday", "10.png", "blue")
    photograph(tmp_path / "Holiday", "9.png", "green")
    photograph(tmp_path, "one.png")
    maker = Maker().click("Picture").click("one.png")
    maker.click("Photos").click("Holiday").click("Tick them all").click("Use")
    assert [colour_of(maker.saved.spaces[at].picture) for at in (1, 3, 6)] == ["red", "green", "blue"]


def test_a_list_of_places_is_one_change(tmp_path):
    maker, table = Maker(), tmp_path / "places.csv"
    before = maker.file.read_bytes()
    table.write_text("Name;Price;Group\nEaston;70;East\nTable #4;80;East\nCotham;;\n")
    theme = maker.drop(table).saved
    assert [(theme.spaces[at].name, theme.board.spaces[at].price) for at in (1, 3, 6)] == [
        ("Easton", 70),
        ("Table #4", 80),
        ("Cotham", 100),
    ]
    assert theme.groups["east"].colour == load_theme("classic").groups["brown"].colour
    assert "Kipper" not in maker.text
    table.write_text("Name,Price\nEaston,cheap\n")
    assert "places.csv, line 2" in maker.drop(table).text
    maker.click("OK").click("Undo")
    assert maker.file.read_bytes() == before


def test_cards_are_rewritten_added_and_removed():
    maker = Maker().click(("deck back", "chest")).type("Tea at {space}.")
    maker.click(("effect", "advance")).click(("space", 39))
    maker.click("New card").type("The roof leaks.").click(("effect", "repairs"))
    maker.click(("number", "chest", 16, 1)).type("120").click(("deck", "chest")).type("Gossip").key("return")
    theme = maker.saved
    assert theme.decks["chest"].name == "Gossip"
    assert theme.decks["chest"].texts[::16] == ("Tea at {space}.", "The roof leaks.")
    effects = [card.effect for card in theme.board.decks["chest"][::16]]
    assert effects == [Effect("advance", (39,)), Effect("repairs", (25, 120))]
    assert len(maker.click("Remove").saved.board.decks["chest"]) == 16
    maker.click(("turn", "more")).click(("effect", "pay"))
    assert maker.saved.decks["chest"].texts[0] == "Tea at Zenith Heights."


def test_by_keyboard_alone():
    maker = Maker().tab_to("Tokens").key("return").tab_to("New token").key("space").type(" ")
    assert maker.text.count("Token 12") >= 2, "the Space that pressed the button is not typed"
    maker.type("Gran").tab_to(("colour", "Brown")).key("right").key("return")
    assert (maker.saved.tokens[-1].name, maker.saved.tokens[-1].colour) == ("Gran", "#d23b32")
    maker.tab_to("Try it out").key("down").key("return").type("Depot").key("return")
    assert maker.saved.spaces[5].name == "Depot"


def test_changes_by_hand_show_and_a_mistake_leaves_the_last_good_board(opened):
    maker = Maker()
    text = maker.file.read_text(encoding="utf-8")
    maker.file.write_text(text.replace("1: Kipper Lane", "1: Llanfairpwllgwyngyll"), encoding="utf-8")
    maker.until(lambda: "too long to read" in maker.text and "Kipper" not in maker.text)
    maker.file.write_text(broken := "name: Ours\nextends: classic\ncurency: £\n", encoding="utf-8")
    maker.until(lambda: "Open the file" in maker.text)
    assert "theme.yaml, line 3" in maker.text and "Llanfair" in maker.text
    maker.click(("colour", "Red")).click("Open the file").click("Open folder")
    assert maker.file.read_text(encoding="utf-8") == broken
    assert opened == [maker.file, maker.folder]
    maker.click(("space", 39)).file.write_text(small_board(12))
    maker.until(lambda: "Street 11" in maker.text)
    assert "mistake" not in maker.text


@pytest.mark.parametrize("like", ["hometown", "bars"])
def test_a_play_test_is_not_saved_and_leads_back(like):
    maker = Maker(like).type("Easton").click("Try it out")
    if like == "bars":
        maker.click("Confirm")
    assert maker.settle().scene.theme.spaces[1].name == "Easton"
    maker.click("Back to the editor").click("Undo")
    assert maker.saved.spaces[1].name != "Easton"
    assert saves.game_to_continue() is None
    maker.click("New game").click("Start").click("Menu").click("Title screen")
    assert saves.game_to_continue().theme_name == "Ours"


def test_export_makes_a_new_zip_each_time(opened):
    maker = Maker().type("Easton").click("Export").click("Done").click("Export")
    assert "ours-2.zip" in maker.text
    maker.click("Open folder")
    assert b"Easton" in zipfile.ZipFile(opened[0] / "ours.zip").read("ours/theme.yaml")


def test_printing_in_another_process(opened):
    bare = small_board(12).replace("extends: classic", "tokens: [Cat, Dog]")
    maker = Maker(text=bare).click("Print").click("US Letter").click("Deal").click("Make the PDF")
    maker.until(lambda: "Ready to print" in maker.text).click("Open the PDF")
    assert opened[0].name == "ours-deal.pdf"
    assert opened[0].read_bytes().startswith(b"%PDF")


def test_a_shipped_theme_can_be_printed_and_stopping_leaves_no_file(home):
    driver = Driver(art=False).click("New game").click("horses").click("Print").click("Make the PDF").click("Stop")
    assert driver.control("Make the PDF")
    assert not list(home.rglob("*.pdf"))


def test_balance_shows_the_report_over_the_board(monkeypatch):
    monkeypatch.setattr(balance, "GAMES", 5)
    maker = Maker(size=(1024, 640)).click("Balance")
    assert "0 of 5 games" in maker.text
    report = maker.until(lambda: maker.scene.balance.report).scene.balance.report
    assert report.games == 5
    for expected in f"{report.shares[10]:.1%}", f"{report.groups[0].earns_back:.1f}×", report.advice[0]:
        assert expected in maker.text
    assert not maker.layout_faults()
    maker.click(("space", 1)).click((("price", 1), "more"))
    assert maker.scene.balance.report is None


def small_board(size):
    spaces = [f"{{name: Street {at}, group: g{at // 3}, price: {60 + at}}}" for at in range(1, size)]
    groups = ", ".join(f"g{group}: {{}}" for group in range(-(-size // 3)))
    return f"name: Ours\nextends: classic\ngroups: {{{groups}}}\nboard: [{{kind: start}}, {', '.join(spaces)}]\n"


@pytest.mark.parametrize(
    ("like", "size", "large"),
    [
        ("classic", (1024, 640), False),
        ("horses", (1280, 720), True),
        ("hometown", (1024, 640), True),
        ("bars", (1024, 640), False),
    ],
)
def test_no_text_is_cut(like, size, large):
    maker = Maker(like, size, large_text=large)
    kinds = {space.kind: at for at, space in enumerate(maker.saved.board.spaces)}
    steps = [("space", at) for at in kinds.values()] + ["Tokens", "Game", "Photographs", "Close", "Print", "Close"]
    for step in [*steps, "Cards", ("effect", "advance"), ("effect", "task")]:
        assert not maker.click(step).layout_faults(), step


def test_a_photograph_is_removed_and_comes_back_with_undo(tmp_path):
    maker = Maker()
    drawn, by_name = maker.saved.spaces[1].picture, photograph(maker.folder / "photos", "Kipper Lane.png", "blue")
    maker.drop_all(photograph(tmp_path, "a.png"))
    assert maker.saved.spaces[1].picture.file == "photos/kipper-lane-copy-1.png"
    assert colour_of(maker.click("Remove the picture").saved.spaces[1].picture) == "blue"
    assert maker.click("Remove the picture").saved.spaces[1].picture == drawn
    assert not check(maker.folder)[1] and not maker.layout_faults()
    assert maker.click("Undo").saved.spaces[1].picture.path == by_name
    assert colour_of(maker.click("Undo").saved.spaces[1].picture) == "red"


def test_the_editor_says_where_photographs_went(tmp_path):
    names = {"Zenith Heights (1).png": "red", "Fox (1).png": "red", "Fox.png": "blue", "IMG_7.png": "green"}
    maker = Maker().drop_all(*(photograph(tmp_path, *each) for each in names.items()))
    theme = maker.saved
    pictures = theme.spaces[39].picture, theme.token("Fox").picture, theme.spaces[1].picture, theme.spaces[3].picture
    assert list(map(colour_of, pictures)) == ["red", "blue", "green", None]
    assert "IMG_7.png to Kipper Lane" in maker.notices and "Fox has Fox.png, not Fox (1).png" in maker.notices


def test_a_theme_with_a_mistake_can_be_mended_from_the_picker(opened):
    file = start("Ours").folder / "theme.yaml"
    file.write_text("name: Ours\nextends: classic\ncurency: $\n")
    maker = Driver((1280, 720), art=False).click("Make your own").click(str(file.parent)).click("Open folder")
    assert opened == [file.parent] and "line 3" in maker.text and not maker.layout_faults()
    file.write_text("name: Ours\nextends: classic\n")
    assert isinstance(maker.click("Try again").scene, EditorScene)


def test_one_of_the_games_own_drawings_can_be_chosen_for_a_place():
    maker = Maker("hometown")
    maker.scene.choose_picture()
    maker.step().click("Drawings")
    assert not maker.layout_faults()
    maker.click("bakery.svg").until(lambda: maker.saved.spaces[1].picture.file.startswith("photos/"))
    assert maker.saved.spaces[1].picture.is_drawing


@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_a_long_name_takes_a_third_line_on_the_board(size):
    names = "".join(f"  {at}: Clifton Suspension Bridge\n" for at in (9, 21))
    assert not Maker(size=size, text=f"name: Ours\nextends: classic\nrename:\n{names}").layout_faults()


def test_the_chooser_finds_a_drawing_by_what_it_shows():
    maker = Maker("hometown")
    maker.click("Choose a picture").click("Drawings").click("Search").type("Lighthouse")
    assert [c.label for c in maker.controls if c.label.endswith(".svg")] == ["beacon-point.svg"]
    maker.key("return").step()
    assert maker.saved.spaces[1].picture.file.startswith("photos/")


@pytest.mark.parametrize(("name", "refusal"), [("a.png", ""), ("gone.png", "no gone.png"), ("a.txt", "not one of")])
def test_the_chooser_opens_a_pasted_path(tmp_path, name, refusal):
    (folder := tmp_path / "far away").mkdir()
    photograph(folder, "a.png", "blue")
    (folder / "a.txt").touch()
    maker = Maker()
    maker.click("Choose a picture").click("Search").type(f'"{folder / name}"').key("return").step()
    assert refusal in maker.notices
    assert colour_of(maker.saved.spaces[1].picture) == (None if refusal else "blue")


def test_a_photograph_is_cropped_to_the_frame_and_the_whole_is_kept(tmp_path):
    halves = Image.new("RGB", (400, 200), COLOURS["red"])
    halves.paste(COLOURS["blue"], (200, 0, 400, 200))
    halves.save(tmp_path / "halves.png")
    maker = Maker().drop_all(tmp_path / "halves.png").step()
    whole = maker.saved.spaces[1].picture
    del maker.app.gallery.rendered
    maker.click("Crop").step(Event(pygame.MOUSEWHEEL, y=4)).click(("Zoom", "more"))
    assert not maker.layout_faults()
    (x, y), down, up = maker.pixel("Frame"), pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
    maker.step(Event(down, pos=(x, y), button=1), Event(pygame.MOUSEMOTION, pos=(x + 500, y)))
    maker.step(Event(up, pos=(x + 500, y), button=1)).key("return").step()
    with Image.open(maker.saved.spaces[1].picture.path) as part:
        assert part.getcolors() == [(133 * 100, COLOURS["blue"])]
    assert (maker.click("Crop").scene.picture, maker.scene.zoom) == (whole, 50)
    maker.key("escape")
    assert maker.key("z", pygame.KMOD_CTRL).saved.spaces[1].picture == whole


def test_a_list_can_be_pasted(monkeypatch):
    maker, clipboard = Maker(), ["Clifton"]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "\r\n".join(clipboard))
    assert "Up to 22 names" in maker.click("A list").text and not maker.layout_faults()
    assert "Copy some names first" in maker.click("Paste a list").notices
    clipboard.append("Żory")
    assert [maker.key("v", pygame.KMOD_CTRL).saved.spaces[1].name, maker.saved.spaces[3].name] == clipboard


def test_the_line_about_a_game_can_be_written_and_taken_out():
    maker = Maker().click("Game")
    assert maker.click("About").type("Our town").key("return").saved.about == "Our town"
    assert maker.click("About").key("backspace").key("return").saved.about == ""


def test_a_task_space_gains_and_loses_texts_and_changes_its_stakes():
    maker = Maker("bars")
    before = maker.saved.spaces[4].texts
    maker.click(("space", 4)).click("New task").step().type("Hop.").key("return")
    assert maker.saved.spaces[4].texts == (*before, "Hop.")
    assert f"Task {len(before) + 1} of {len(before) + 1}" in maker.step().text and not maker.layout_faults()
    maker.click(("visit", 1)).click("Remove").click(("stake", 4, 0)).type("75").key("return")
    assert maker.saved.spaces[4].texts == (before[0], *before[2:], "Hop.")
    assert maker.saved.board.spaces[4].card.effect.numbers == (75, 10)
