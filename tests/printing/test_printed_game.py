import re
import shutil
import subprocess
from collections import Counter
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from opoly_desktop.cli import main
from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.games.rules import RULE_SETS
from opoly_desktop.painting import sprites
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.fonts import face_of, with_fallbacks
from opoly_desktop.printing import PAPERS, album, cards, make_pdf, money, sheets
from opoly_desktop.printing.book import compose
from opoly_desktop.printing.paper import MM, Document, Paper
from opoly_desktop.themes import load_theme
from opoly_desktop.themes.model import Asset, Font
from opoly_desktop.words import Wording
from opoly_desktop.words.help import help_pages

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="Poppler reads the PDFs back")


def poppler(*command):
    done = subprocess.run([*map(str, command)], capture_output=True, check=True, encoding="utf-8")
    assert not done.stderr
    return done.stdout


def rendered(path, page, dpi):
    poppler("pdftoppm", "-f", page, "-l", page, "-r", dpi, "-singlefile", path, path)
    with Image.open(f"{path}.ppm") as image:
        return image.copy()


def inked(image):
    return ImageChops.invert(image).getbbox()


def one_page(path, paint, theme=None):
    document = Document(theme or load_theme("classic"))
    paper = Paper(document, 400, 200)
    paint(paper)
    document.add_page(paper, "Page")
    path.write_bytes(document.finish(lambda share: None))
    return path


def written(theme, rules):
    document = Document(theme)
    compose(document, rules, PAPERS["a4"])
    return document.written


@pytest.fixture
def no_pictures(monkeypatch):
    monkeypatch.setattr(album.Album, "picture", lambda self, asset: None)


@pytest.fixture(scope="module")
def whole(tmp_path_factory):
    """The classic game on Letter, the shorter paper, with coarse pictures."""
    path, shares = tmp_path_factory.mktemp("print") / "game.pdf", []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(album, "DPI", 15)
        printed = make_pdf(load_theme("classic"), path, "letter", progress=shares.append)
    assert shares == sorted(shares) and shares[-1] == 1 and not printed.warnings
    pages = poppler("pdftotext", path, "-").split("\f")[:-1]
    assert len(pages) == printed.pages
    return path, [" ".join(page.split()) for page in pages]


def pages_of(pages, title):
    return [number for number, page in enumerate(pages, 1) if f"· {title}, " in page]


@needs_poppler
def test_the_game_reads_back_in_embedded_fonts(whole):
    path, pages = whole
    theme = load_theme("classic")
    assert [space.name for space in theme.spaces if space.name not in pages[-1]] == []
    assert all(token.name in pages[pages_of(pages, "Pieces")[0] - 1] for token in theme.tokens)
    fonts = poppler("pdffonts", path).splitlines()[2:]
    assert len(fonts) == 3 and all("yes yes yes" in font for font in fonts)


@needs_poppler
def test_the_contents_give_the_right_pages_and_cards_start_on_the_front_of_a_sheet(whole):
    path, pages = whole
    contents = poppler("pdftotext", "-layout", "-f", 2, "-l", 2, path, "-")
    for title in "Deeds", "Cards", "The board", "Money", "Pieces":
        first, *_, last = pages_of(pages, title)
        assert re.search(rf"{first}–{last}\s+{title}", contents)
    assert pages_of(pages, "Deeds")[0] % 2 == pages_of(pages, "Cards")[0] % 2 == 1


@needs_poppler
def test_nothing_is_printed_within_six_millimetres_of_the_edge(whole):
    path, pages = whole
    for page in 1, 2, *(pages_of(pages, title)[0] for title in ("Deeds", "Cards", "The board", "Money", "Pieces")):
        image = rendered(path, page, 50.8)  # Two pixels to a millimetre.
        left, top, right, bottom = inked(image)
        assert min(left, top, image.width - right, image.height - bottom) >= 12, page


@needs_poppler
def test_the_tiles_make_up_the_poster(whole):
    path, pages = whole
    poster = rendered(path, len(pages), 25.4).crop((12, 12, 507, 507))  # A pixel to a millimetre.
    for place, page in enumerate(pages_of(pages, "The board")):
        x, y = place % 3 * 165, place // 3 * 247
        tile = rendered(path, page, 25.4).crop((19, 13, 19 + 165, 13 + 247)).reduce(8)
        part = poster.crop((x, y, x + 165, y + 247)).reduce(8)
        unlike = ImageChops.difference(tile, part).convert("L").resize((1, 1), Image.Resampling.BOX)
        assert unlike.getpixel((0, 0)) < 10, page


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("size", [cards.CARD, cards.DEAL_CARD])
def test_each_back_lies_behind_its_face(paper, size):
    faces, backs = {}, {}

    def side(places, card):
        return sheets.Side(lambda _, box: places.setdefault(card, box), "#ffffff")

    document = Document(load_theme("classic"))
    for page in sheets.card_pages([sheets.Card(side(faces, n), side(backs, n)) for n in range(5)], size):
        page(Paper(document, *PAPERS[paper]))
    assert len(faces) == 5
    for card, face in faces.items():
        assert backs[card] == pytest.approx(Box(PAPERS[paper][0] - face.right, face.y, *size))


@pytest.mark.parametrize("name", ["classic", "horses", "hometown", "bars"])
def test_every_card_and_rule_of_a_shipped_theme_is_printed_whole(name, no_pictures):
    theme = load_theme(name)
    texts = written(theme, theme.rules())
    assert [text.text for text in texts if text.cut] == []
    everything, wording = " ".join(text.text for text in texts).replace("- ", "-"), Wording(theme)
    stories = [wording.card(deck, n)[0] for deck, pile in theme.board.decks.items() for n in range(len(pile))]
    rules = [paragraph for page in help_pages(theme, theme.rules()) for paragraph in page.paragraphs]
    assert [text for text in stories + rules if text.replace("- ", "-") not in everything] == []


@pytest.mark.parametrize("size", [12, 24, 80])
def test_a_board_of_any_size_names_every_place_whole(size, tmp_path, no_pictures):
    lots = [f"{{name: Suspension Bridge {at}, group: g{at // 4}, price: {100 + at}}}" for at in range(1, size)]
    groups = "".join(f"  g{group}:\n" for group in range(size // 4))
    board = ", ".join(["{kind: start}", *lots])
    (tmp_path / "theme.yaml").write_text(f"name: Mine\nextends: classic\ngroups:\n{groups}board: [{board}]\n")
    theme = load_theme(tmp_path)
    names = [text for text in written(theme, theme.rules()) if re.fullmatch(r"Suspension Bridge \d+", text.text)]
    assert Counter(Counter(name.text for name in names).values()) == {3: size - 1}  # The space, the deed and its back.
    assert all(name.size >= 8 and not name.cut for name in names)


def test_house_rules_change_what_is_printed(no_pictures):
    bars, classic = load_theme("bars"), load_theme("classic")
    piles = bars.board.decks.items()
    drinks = {Wording(bars).card(deck, n)[0] for deck, pile in piles for n, card in enumerate(pile) if card.drink}
    gentle = Counter(text.text for text in written(bars, bars.rules(preset="gentle")))
    assert drinks and not drinks & set(gentle)
    assert gentle["Then hand it back."] == 8
    angel = Counter(text.text for text in written(classic, classic.rules(choices={"angel_of_death": "on"})))
    assert (angel["Tell nobody."], angel["It is not you."]) == (8, 7)


def test_deal_prints_each_card_once(tmp_path, monkeypatch, capsys, no_pictures):
    painted, theme = [], load_theme("hometown")
    monkeypatch.setattr(cards.deal_cards, "paint_deal_card", lambda paper, deck, card, box: painted.append(card))
    for page in cards.deal_deck(theme).pages:
        page(Paper(Document(theme), *PAPERS["a4"]))
    assert painted == list(range(len(deck_of(theme.board).cards)))
    assert main(["print", "classic", "--game", "deal", "-o", str(tmp_path / "deal.pdf")]) == 0
    assert "27 pages" in capsys.readouterr().out


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_there_is_money_for_the_most_players_and_a_bank(rules):
    assert money.purse(rules) == dict(rules.notes)
    printed = {value: count * money.A_SHEET for value, count in money.sheets_needed(rules).items()}
    bank = {value: printed[value] - count * rules.most_players for value, count in rules.notes}
    assert min(bank.values()) > 0
    assert sum(value * count for value, count in bank.items()) >= 4 * rules.salary * rules.most_players


@pytest.mark.parametrize("cash", [0, 7, 1000, 2345, 1_000_000])
def test_a_purse_holds_any_starting_cash(cash):
    purse = money.purse(replace(RULE_SETS["classic"], start_cash=cash))
    assert sum(value * count for value, count in purse.items()) == cash


@needs_poppler
@pytest.mark.parametrize(
    "name",
    ["شارع النيل", "רחוב הרצל", "चाँदनी चौक क्षत्रिय", "東京 서울", "Pizza 🍕 🇬🇧", "Łódź office", r"<b>(a\) Tj %s</b> ("],
)
def test_a_name_reads_back_as_it_was_written(name, tmp_path):
    faces = list(with_fallbacks(face_of(Font("Jost"), "text")))
    if not all(any(face.has(character) for face in faces) for character in name):
        pytest.skip("its font is an optional extra")
    theme = replace(load_theme("classic"), name=name)
    path = one_page(tmp_path / "a.pdf", lambda paper: paper.text(name, paper.box, 30, "#000000", "display"), theme)
    assert poppler("pdftotext", path, "-").strip("\u202b\u202c\n\f") == name
    assert name in poppler("pdfinfo", path)
    left, _, right, _ = inked(rendered(path, 1, 72))
    assert (left + right) / 2 == pytest.approx(200, abs=6)


@needs_poppler
def test_a_variable_font_is_embedded_at_its_weight(tmp_path):
    def ink(style):
        theme = replace(load_theme("classic"), text_font=Font("Josefin Sans"))
        path = one_page(tmp_path / "a.pdf", lambda paper: paper.text("HHH", paper.box, 99, "#000000", style), theme)
        return sum(rendered(path, 1, 72).convert("L").histogram()[:128])

    assert ink("bold") > 1.2 * ink("text")


@needs_poppler
@pytest.mark.parametrize(("pixels", "embedded"), [(900, 600), (100, 100)])
def test_a_photograph_is_embedded_once_at_up_to_300_dpi(pixels, embedded, tmp_path):
    Image.new("RGB", (pixels, pixels // 2), "red").save(tmp_path / "photo.jpg")

    def paint(paper):
        for box in Box(0, 0, 20 * MM, 10 * MM), Box(200, 100, 144, 72):
            paper.picture(Asset(str(tmp_path), "photo.jpg"), box)
        paper.picture(Asset(str(tmp_path), "gone.jpg"), paper.box)
        assert "gone.jpg" in paper.document.album.warnings[0]

    path = one_page(tmp_path / "a.pdf", paint)
    uses = [line.split() for line in poppler("pdfimages", "-list", path).splitlines()[2:]]
    assert [(int(use[3]), use[10]) for use in uses] == [(embedded, uses[0][10])] * 2
    assert rendered(path, 1, 72).getpixel((272, 136)) == pytest.approx((255, 0, 0), abs=4)


@pytest.mark.parametrize("target", ["folder", "theme.yaml", "theme.yaml/game.pdf", "x" * 300 + ".pdf"], ids=len)
def test_a_path_that_will_not_do_gets_one_sentence_and_loses_nothing(target, tmp_path, capsys, no_pictures):
    (tmp_path / "folder").mkdir()
    (tmp_path / "theme.yaml").write_text("name: Mine")
    assert main(["print", "classic", "--game", "deal", "-o", str(tmp_path / target)]) == 1
    (message,) = capsys.readouterr().err.splitlines()
    assert message.startswith(str(tmp_path / target))
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["folder", "theme.yaml"]
    assert (tmp_path / "theme.yaml").read_text() == "name: Mine"


def test_text_that_had_to_be_cut_is_reported(tmp_path, no_pictures):
    theme = load_theme("hometown")
    spaces = (theme.spaces[0], replace(theme.spaces[1], name="Very long " * 60), *theme.spaces[2:])
    (warning,) = make_pdf(replace(theme, spaces=spaces), tmp_path / "a.pdf").warnings
    assert "'Very long Very long" in warning


def test_a_theme_with_few_tokens_gets_a_pawn_for_every_other_seat(no_pictures):
    theme = load_theme("hometown")
    texts = written(replace(theme, tokens=theme.tokens[:4]), theme.rules())
    assert {text.text for text in texts if text.text.startswith("Player ")} == {"Player 5", "Player 6"}


def test_no_sheet_is_spent_on_a_card_or_two():
    theme = load_theme("classic")
    parts = cards.deeds(theme, theme.rules()), cards.decks(theme, theme.rules())
    assert [len(part.pages) for part in parts] == [6, 6]
    assert sum(money.sheets_needed(theme.rules()).values()) <= 12


@needs_poppler
def test_a_turned_card_has_its_back_the_same_way_up(tmp_path):
    def top_left(paper, box):
        paper.rect(Box(box.x, box.y, 20, 20), "#000000")

    def top_right(paper, box):
        paper.rect(Box(box.right - 20, box.y, 20, 20), "#000000")

    card = sheets.Card(sheets.Side(top_left, "#ffffff"), sheets.Side(top_right, "#ffffff"))
    document = Document(load_theme("classic"))
    for page in sheets.card_pages([card] * 12, cards.CARD):
        page(paper := Paper(document, *PAPERS["letter"]))
        document.add_page(paper, "Cards")
    (path := tmp_path / "a.pdf").write_bytes(document.finish(lambda share: None))
    face, back = (rendered(path, page, 72).convert("L").point(lambda grey: 255 * (grey > 20)) for page in (1, 2))
    unlike = ImageChops.difference(face, back.transpose(Image.Transpose.FLIP_LEFT_RIGHT))
    assert face.histogram()[0] > 4000 and unlike.histogram()[255] < 1000


@needs_poppler
def test_a_portrait_keeps_its_head_on_paper_and_on_screen(tmp_path):
    portrait = Image.new("RGB", (100, 200), "blue")
    portrait.paste("red", (0, 25, 100, 60))
    portrait.save(tmp_path / "gran.png")
    asset = Asset(str(tmp_path), "gran.png")
    path = one_page(tmp_path / "a.pdf", lambda paper: paper.picture(asset, paper.box, cover=True))
    assert rendered(path, 1, 72).getpixel((200, 80)) == pytest.approx((255, 0, 0), abs=12)
    shown = sprites.load_picture(asset.path, 400, 200, True, 0, sprites.cut_above(asset))
    assert shown.get_at((200, 80))[:3] == pytest.approx((255, 0, 0), abs=12)
