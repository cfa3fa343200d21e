import pytest
from driver import Driver
from hypothesis import given, settings
from hypothesis import strategies as st

from opoly_desktop.painting import fonts, shaping
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.typeset import fit
from opoly_desktop.themes.model import FONTS, Font

FACE = fonts.face_of(Font("Barlow Semi Condensed"), "text")


def glyphs(text):
    return [(glyph.face.path.name, glyph.id) for glyph in shaping.shape(text, FACE).glyphs]


@pytest.mark.parametrize(
    "name", ["Zoë", "Σοφία", "Екатерина", "Nguyễn", "محمد", "שָׂרָה", "प्रिया", "李明", "さくら", "민준", "🐴", "👩‍👩‍👧"]
)
@pytest.mark.parametrize("font", [FONTS[0], FONTS[-1]])
def test_every_script_has_real_glyphs(name, font):
    shaped = shaping.shape(name, fonts.face_of(Font(font), "display"))
    assert shaped.glyphs and all(glyph.id for glyph in shaped.glyphs)
    assert not shaping.missing & set(name)


def test_arabic_is_joined_and_runs_from_the_right_with_its_digits_forwards():
    assert glyphs("بب") != glyphs("ب") * 2
    assert glyphs("אב") == glyphs("ב") + glyphs("א")
    assert glyphs("محمد 12") == glyphs("12 ") + glyphs("محمد")


def test_a_name_from_right_to_left_keeps_its_place_in_a_sentence():
    assert glyphs("שרה rolls") == glyphs("שרה") + glyphs(" rolls")
    assert glyphs("Pay שרה $2") == glyphs("Pay ") + glyphs("שרה") + glyphs(" $2")


def test_a_joined_emoji_is_one_picture():
    assert len(glyphs("👩‍👩‍👧")) == 1


def test_a_missing_font_is_named_and_draws_no_box(monkeypatch):
    monkeypatch.setattr(fonts, "_large_fonts", list)
    driver = Driver(art=False).start(players="韓,Bob").step()
    assert glyphs("韓") == glyphs("·")
    assert any("Chinese, Japanese and Korean" in message for message in driver.app.notices.messages)


def test_text_wraps_before_it_shrinks_and_never_breaks_a_word():
    assert fit("Tennessee Walker", FACE, 70, 40, 14, 12, 9)[:2] == (("Tennessee", "Walker"), 14)
    block = fit("Llanfairpwllgwyngyll", FACE, 40, 60, 14, 12, 9)
    assert block.cut and len(block.lines) == 1 and block.lines[0].endswith("…")


def test_no_character_can_crash_the_renderer():
    canvas = Driver(art=False).app.canvas

    @settings(max_examples=150, derandomize=True, deadline=None, database=None)
    @given(
        st.text(
            st.characters(exclude_categories=()) | st.sampled_from("\0\u200b\u200d\u202e\u2067\ufe0f\n ا"), max_size=12
        )
    )
    def draw(text):
        assert canvas.text(text, Box(0, 0, 90, 40), 16, "#000000").w <= 90.01

    draw()
    shaping.missing.clear()
