"""The widgets. Each call paints one and declares its control, so a scene is one function from state to screen."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple, TypeVar

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import BAD, BLACK, GOOD, WHITE, faded, ink_on, is_dark, legible, mix, plate
from opoly_desktop.painting.screen import Screen
from opoly_desktop.painting.shaping import shape
from opoly_desktop.painting.typeset import LEADING, wrap
from opoly_desktop.ui.controls import Action, Control
from opoly_desktop.ui.input import Input
from opoly_desktop.ui.scrolling import Scroll, ScrollBar

T = TypeVar("T")
TITLE, HEADING, BODY, SMALL = 30.0, 22.0, 17.0, 14.0
"""The sizes of text."""
FOCUS, _FOCUS_EDGE = "#58b7ff", "#0b2f57"
SHEET_MARGIN = 26.0, 22.0
_DIALOGUE_HEAD = 40.0
DIALOGUE_TRIM = 2 * SHEET_MARGIN[1] + _DIALOGUE_HEAD + GAP
"""How much higher a dialogue is than the room in it."""
_TWO_LINES = 15.0
"""A label shrinks as far as this to stay on one line, and is no larger on two."""


@dataclass(slots=True)
class Button:
    label: str
    act: Action | None
    icon: str = ""
    key: str = ""
    why_not: str = ""
    tip: str = ""
    id: Hashable = None
    """Needed only where two buttons share a label, or the label changes."""
    wary: bool = False
    tip_below: bool = False
    cap: str = ""
    """A key to show in place of the icon, where a person must know what their keys will do."""
    discreet: bool = False
    """Its `why_not` is a secret, and only a tip: a refusal would be heard, and stay on the screen."""


def _is_tile(button: Box) -> bool:
    return button.h > button.w / 2


def _picture_and_label(button: Box) -> tuple[Box, Box]:
    """On a tile the picture is above the label, and on a bar before it."""
    if _is_tile(button):
        label, picture = button.inset(GAP).cut("bottom", 42)
        return picture.moved(0, 2).middle(picture.h), label
    return button.inset(GAP, 4).cut("left", button.h - GAP, GAP)


class _Face(NamedTuple):
    """All that a button looks like."""

    label: str
    icon: str
    size: float
    fill: str
    ink: str
    edge: str
    flat: bool
    pressed: bool
    cap: str
    pictured: bool

    def paint(self, canvas: Screen, box: Box) -> None:
        radius = min(RADIUS, box.h / 4)
        if self.pressed:
            box = box.moved(0, 1.5)
        elif not self.flat:
            canvas.shadow(box.moved(0, 3), radius, 5, "#00000070")
        canvas.rect(box, self.fill if self.flat else (mix(self.fill, WHITE, 0.14), self.fill), radius)
        canvas.outline(box, faded(self.edge, 0.3 if self.flat else 0.5), radius)
        if self.pictured:
            align = "centre" if _is_tile(box) else "left"
            canvas.text(self.label, _picture_and_label(box)[1], self.size, self.ink, "bold", align, lines=2)
            return
        side, room = min(box.h * 0.56, self.size * 1.25), box.inset(min(12, box.w * 0.06), 1)
        if self.icon and not self.label:
            canvas.icon(self.icon, box.middle(side), self.ink)
            return
        width = canvas.measure(self.label, 1e4, room.h, self.size, "bold", 1).width + 1
        if self.cap:
            cap_width = max(24, canvas.measure(self.cap, 1e4, 24, 13, "bold", 1).width + 14)
            cap, room = room.middle(min(room.w, width + GAP + cap_width), room.h).cut("right", cap_width, GAP)
            canvas.outline(cap.middle(cap.w, 24), faded(self.ink, 0.6), 5)
            canvas.text(self.cap, cap, 13, self.ink, "bold", lines=1)
        elif self.icon and side + 6 + width <= room.w:  # The words matter more than the icon.
            mark, room = room.middle(side + 6 + width, room.h).cut("left", side, 6)
            canvas.icon(self.icon, mark.middle(side), self.ink)
        line = canvas.measure(self.label, room.w, room.h, self.size, "bold", 1)
        padded = room.inset(0, min(6, max(0, room.h - 2 * LEADING * canvas.least_text) / 2))
        pair = canvas.measure(self.label, padded.w, padded.h, min(self.size, _TWO_LINES), "bold", 2)
        if line.cut or line.size * line.narrowing < pair.size * pair.narrowing:
            canvas.text(self.label, padded, min(self.size, _TWO_LINES), self.ink, "bold", lines=2)
        else:
            canvas.text(self.label, room, self.size, self.ink, "bold", lines=1)


class Ui:
    def __init__(self, canvas: Screen, input: Input) -> None:
        self.canvas, self.input = canvas, input
        self.box, self.colours = canvas.box, canvas.colours
        self.controls: list[Control] = []
        self.lifted = mix(self.colours.paper, WHITE, 0.1 if is_dark(self.colours.paper) else 0.65)
        """Lighter than the paper, whether that is light or dark."""
        self.soft_ink = legible(mix(self.colours.ink, self.colours.paper, 0.35), self.tint(0.1))
        self.soft_chalk = legible(mix(self.colours.chalk, self.colours.panel, 0.3), self.raised(0.12))

    def tint(self, share: float) -> str:
        """Paper, with a little ink."""
        return mix(self.colours.paper, self.colours.ink, share)

    def raised(self, share: float) -> str:
        """The panel, with a little chalk."""
        return mix(self.colours.panel, self.colours.chalk, share)

    def add(self, control: Control) -> bool:
        """Declares a control that the scene paints itself. Returns whether it is pointed at."""
        self.controls.append(control)
        if control.id == self.input.focus and not control.edit:
            self.ring(control.box)
        return control.id == self.input.pointed

    def ring(self, box: Box) -> None:
        """Round what Enter would press. Its dark edge shows on paper, and its bright middle on the table."""
        self.canvas.outline(box.inset(-5), _FOCUS_EDGE, RADIUS + 4, 5.5)
        self.canvas.outline(box.inset(-3.5), FOCUS, RADIUS + 2.5, 3)

    # Surfaces and text.

    def sheet(self, box: Box, ruled: bool = True) -> Box:
        """A sheet of paper. Returns the part inside its margins."""
        self.cover(box)
        self.canvas.rect(box, self.colours.paper, RADIUS + 2)
        if ruled:
            self.canvas.outline(box.inset(5), faded(self.colours.accent, 0.7), RADIUS - 2)
        return box.inset(*SHEET_MARGIN)

    def cover(self, box: Box) -> None:
        """The shadow of something about to be laid over what is there."""
        self.canvas.shadow(box.moved(0, 5), blur=16, colour="#000000a0")
        self.hide(box)

    def hide(self, box: Box) -> None:
        """What was written there is about to be painted over."""
        self.canvas.written[:] = [text for text in self.canvas.written if not text.box.overlaps(box)]

    def panel(self, box: Box, raised: float = 0) -> None:
        self.canvas.rect(box, self.raised(raised), RADIUS)

    def dialogue(self, title: str, w: float, h: float, close: Action | None = None) -> Box:
        """A sheet in the middle of the screen, under a title. Returns the room that is left."""
        head, body = self.sheet(self.box.middle(w, h)).cut("top", _DIALOGUE_HEAD, GAP)
        self.canvas.text(title, head.cut("right", 48)[1], TITLE, self.colours.ink, "display", "left", lines=1)
        if close:
            self.button(head.cut("right", 38)[0].middle(38), Button("", close, "x", "escape", id="Close"), "quiet")
        return body

    def heading(self, text: str, box: Box, align: str = "centre") -> Box:
        return self.canvas.text(text, box, HEADING, self.colours.ink, "display", align)

    def say(self, text: str, box: Box, align: str = "centre", valign: str = "centre", size: float = BODY) -> Box:
        return self.canvas.text(text, box, size, self.colours.ink, "text", align, valign)

    def aside(self, text: str, box: Box, align: str = "left", valign: str = "centre") -> Box:
        return self.canvas.text(text, box, SMALL, self.soft_ink, "text", align, valign)

    def labelled(self, title: str, caption: str, box: Box, size: float = BODY, small: float = SMALL) -> None:
        """A bold line and its caption, close together at the left, and in the middle of the box's height."""
        canvas = self.canvas
        head = canvas.measure(title, box.w, box.h / 2, size, "bold", 1).height
        foot = canvas.measure(caption, box.w, box.h - head, small).height
        top, bottom = box.middle(box.w, head + foot).cut("top", head)
        canvas.text(title, top.inset(0, -0.1), size, self.colours.ink, "bold", "left", lines=1)
        ink = self.soft_ink if small <= SMALL else self.colours.ink
        canvas.text(caption, bottom.inset(0, -0.1), small, ink, align="left")

    # Controls.

    def button(self, box: Box, button: Button, look: str = "plain", pictured: bool = False) -> None:
        """The looks: `main`, `chosen`, `plain`, `quiet` (on paper) and `danger`.

        Space and Enter press the main button. `idle` is a main button that does not call for attention.
        """
        canvas, colours, main = self.canvas, self.colours, look in ("main", "idle")
        look = "plain" if look == "idle" else look
        id = (button.label or button.icon) if button.id is None else button.id
        key_hint = f"Key: {button.key.capitalize()}" if button.key and button.key != "escape" else ""
        tip = ". ".join(part for part in (button.tip.rstrip("."), key_hint) if part)
        why_not, tip = ("", button.why_not or tip) if button.discreet else (button.why_not, tip)
        answers = button.act, button.label, button.key, why_not, tip, main, button.wary
        pointed = self.add(Control(id, box, *answers, tip_below=button.tip_below))
        fill = {"main": colours.accent, "chosen": colours.accent, "quiet": self.lifted, "danger": BAD}.get(look)
        fill = fill or self.raised(0.1)
        if button.why_not:
            fill = self.tint(0.06) if look == "quiet" else mix(self.raised(0.12), "#55555a", 0.4)
        elif pointed:
            fill = mix(fill, colours.accent, 0.3) if look == "quiet" else mix(fill, WHITE, 0.13)
            fill = plate(fill) if look == "danger" else fill
        ink = legible(colours.ink if look == "quiet" else colours.chalk if look == "plain" else ink_on(fill), fill)
        if button.why_not:
            ink = legible(mix(ink, fill, 0.5), fill)
        edge = {"quiet": colours.ink, "plain": colours.accent}.get(look, WHITE)
        pressed, flat = id == self.input.pressed, look in ("quiet", "chosen") or bool(button.why_not)
        size = (
            min(23, box.h * 0.46) if look == "main" or (look == "danger" and box.h >= 48) else min(BODY, box.h * 0.52)
        )
        face = _Face(button.label, button.icon, size, fill, ink, edge, flat, pressed, button.cap, pictured)
        canvas.part(face, box, face.paint)

    def picture_button(self, box: Box, button: Button, look: str = "quiet") -> Box:
        """Returns the place for its picture, which stands in for the icon."""
        self.button(box, button, look, pictured=True)
        return _picture_and_label(box)[0].moved(0, 1.5 * (self.controls[-1].id == self.input.pressed))

    def choice(
        self, id: str, box: Box, labels: dict[T, str], value: T, choose: Callable[[T], object], ticked: bool = False
    ) -> None:
        """A row of values, of which one is chosen. A longer label has a wider button, so that all are set alike.

        Near a main button, which it would rival, the chosen one is `ticked` and not lit.
        """
        margin = 32 + 24 * ticked
        needs = [self.canvas.measure(label, 1e4, box.h, BODY, "bold", 1).width + margin for label in labels.values()]
        room = box.w - 3 * (len(labels) - 1)
        if max(needs, default=0) * len(needs) <= room:
            needs = [1] * len(needs)
        for (each, label), need in zip(labels.items(), needs, strict=True):
            cell, box = box.cut("left", room * need / sum(needs), 3)
            button = Button(label, partial(choose, each), "check" * (ticked and each == value), id=(id, each))
            self.button(cell, button, "chosen" if each == value and not ticked else "quiet")
            if ticked and each == value:
                self.canvas.outline(cell, self.colours.accent, min(RADIUS, cell.h / 4), 2)

    def switch(self, id: str, box: Box, on: bool, turn: Callable[[bool], object]) -> None:
        box = box.cut("right", 68)[0].middle(68, 30)
        pointed = self.add(Control(id, box, partial(turn, not on), id))
        fill = mix(GOOD, BLACK, 0.2) if on else self.tint(0.22)
        self.canvas.rect(box, mix(fill, WHITE, 0.08 * pointed), box.h / 2)
        knob, words = box.inset(3).cut("right" if on else "left", box.h - 6)
        self.canvas.ellipse(knob, WHITE)
        self.canvas.text("On" if on else "Off", words, SMALL, ink_on(fill), "bold")

    def stepper(self, id: Hashable, box: Box, label: str, step: Callable[[int], object]) -> None:
        """A value between two arrows, all on one plate, so that a column of them is not a wall of buttons."""
        canvas, radius = self.canvas, min(RADIUS, box.h / 4)
        canvas.rect(box, self.lifted, radius)
        canvas.outline(box, faded(self.colours.ink, 0.3), radius)
        for way, name, side in (-1, "less", "left"), (1, "more", "right"):
            arrow, box = box.cut(side, min(box.h, 32))
            if pointed := self.add(Control((id, name), arrow, partial(step, way))):
                canvas.rect(arrow.inset(2), mix(self.lifted, self.colours.accent, 0.4), radius - 2)
            canvas.icon(f"chevron-{side}", arrow.middle(18), self.colours.ink if pointed else self.soft_ink)
        canvas.text(label, box.inset(4, 1), 16, self.colours.ink, "bold")

    def slider(self, id: str, box: Box, percent: int, change: Callable[[int], object]) -> None:
        """Ten rising bars to click on, between two buttons that step through them."""
        room = self._between(id, box, lambda way: change(max(0, min(100, percent + 10 * way))))
        figure, bars = room.inset(GAP, 0).cut("right", 44, 2)
        self.canvas.text(f"{percent}%", figure, 16, self.colours.ink, "bold", "right", lines=1)
        for tenths, cell in enumerate(bars.columns(10), 1):
            pointed = self.add(Control((id, tenths), cell, partial(change, 10 * tenths), focusable=False))
            fill = self.colours.accent if 10 * tenths <= percent else self.tint(0.18)
            bar = cell.inset(2, 5).cut("bottom", (cell.h - 10) * (0.2 + 0.08 * tenths))[0]
            self.canvas.rect(bar, mix(fill, self.colours.ink, 0.25 * pointed), 2)

    def amount(
        self,
        id: Hashable,
        box: Box,
        value: int,
        change: Callable[[int], object],
        step: int,
        enter: Action | None = None,
        focused: bool = False,
        size: float = BODY,
        signs: tuple[str, str] = ("", ""),
    ) -> None:
        """A number that can be typed, or stepped with the mouse."""

        def typed(text: str) -> None:
            change(int("".join(filter(str.isdecimal, text)) or 0))

        def stepped(way: int) -> None:
            """To the next round figure."""
            change(max(0, (way * value // step + 1) * step * way))

        field = self._between(id, box, stepped)
        self.field(id, field, str(value), typed, "", 8, enter, "centre", focused=focused, size=size, signs=signs)
        self.controls[-1].numeric = True

    def _between(self, id: Hashable, box: Box, step: Callable[[int], object]) -> Box:
        side = min(box.h, 32)
        left, box = box.cut("left", side, 2)
        right, box = box.cut("right", side, 2)
        self.button(left, Button("", partial(step, -1), "minus", id=(id, "less")), "quiet")
        self.button(right, Button("", partial(step, 1), "plus", id=(id, "more")), "quiet")
        return box

    def field(
        self,
        id: Hashable,
        box: Box,
        text: str,
        edit: Callable[[str], object],
        placeholder: str = "",
        longest: int = 40,
        enter: Action | None = None,
        align: str = "left",
        focused: bool = False,
        size: float = BODY,
        signs: tuple[str, str] = ("", ""),
    ) -> None:
        """Text that can be typed, between signs that cannot. In a high box it wraps."""
        canvas, ink = self.canvas, self.colours.ink
        pointed = self.add(Control(id, box, enter, placeholder, edit=edit, text=text, longest=longest))
        if focused:
            self.input.focus_on(self.controls[-1])
        typing = self.input.typing if self.input.typing and self.input.typing.id == id else None
        canvas.rect(box, mix(self.colours.paper, BLACK if is_dark(self.colours.paper) else WHITE, 0.6), 6)
        canvas.outline(box, FOCUS if typing else self.tint(0.6 if pointed else 0.3), 6, 2 if typing else 1)
        room, before = box.inset(GAP, 2), typing.before + typing.composing if typing else ""
        text = before + typing.after if typing else text
        if not typing and any(signs) and text.isdecimal():  # A sum at rest reads as all the others do.
            text = f"{int(text):,}"
        marks = []
        for side, sign in zip(("left", "right"), map(str.strip, signs), strict=True):
            block = canvas.measure(sign, room.w / 2, room.h, size * 0.8, "bold", 1)
            if sign and not block.cut:  # It is aligned with the text, as one.
                room = room.cut(side, block.width + 1, 2)[1]
                marks.append((side, sign, block.width + 1))
        if not text and not typing:
            canvas.text(placeholder, room, BODY, self.soft_ink, align=align)
            return
        taken = canvas.text(text, room, size, ink, align=align)
        for side, sign, width in marks:
            mark = Box(taken.x - width - 2 if side == "left" else taken.right + 2, room.y, width, room.h)
            canvas.text(sign, mark, size * 0.8, self.soft_ink, "bold", lines=1)
        if typing and typing.selected:
            canvas.rect(taken.inset(-1), faded(FOCUS, 0.35), 2)
        elif typing:
            block, face = canvas.measure(text, room.w, room.h, size), canvas.face("text")
            lines = wrap(before, face, room.w / block.size / block.narrowing)[: len(block.lines)]
            width = shape(lines[-1] + " " * before.endswith(" "), face).width * block.size * block.narrowing
            pitch = block.size * LEADING
            canvas.rect(Box(min(taken.x + width, room.right), taken.y + (len(lines) - 1) * pitch, 1.5, pitch), ink)

    def rows(
        self,
        id: Hashable,
        box: Box,
        items: Sequence[T],
        height: float,
        scroll: Scroll,
        columns: int = 1,
        gap: float = 4,
    ) -> list[tuple[T, Box]]:
        """The items that fit, each with its box. If some do not, a scroll bar appears."""
        fit, total = max(1, int((box.h + gap) // (height + gap))), -(-len(items) // columns)
        if scroll.wanted is not None and scroll.wanted in items:
            row = items.index(scroll.wanted) // columns
            scroll.first = max(row - fit + 1, min(scroll.first, row))
        scroll.first, scroll.wanted = max(0, min(scroll.first, total - fit)), None
        if total > fit:
            page = max(1, fit - 1)

            def move(steps: int) -> None:
                scroll.first += max(-page, min(page, steps * scroll.notch))

            beyond = (-1,) * (scroll.first > 0) + (1,) * (scroll.first < total - fit)
            self.controls.append(Control((id, "list"), box, scroll=move, beyond=beyond, focusable=False))
            bar, box = box.cut("right", 24, gap + 2)
            up, bar = bar.cut("top", 28, 3)
            down, bar = bar.cut("bottom", 28, 3)
            self.button(up, Button("", partial(move, -page), "chevron-up", id=(id, "up")), "quiet")
            self.button(down, Button("", partial(move, page), "chevron-down", id=(id, "down")), "quiet")
            slider = ScrollBar(scroll, bar.middle(8, bar.h), fit, total)
            lit = self.add(Control((id, "thumb"), bar, grab=slider.grab, focusable=False))
            self.canvas.rect(slider.track, self.tint(0.1), 4)
            self.canvas.rect(slider.thumb, self.tint(0.65 if lit or self.input.pressed == (id, "thumb") else 0.45), 4)
            height = (box.h + gap) / fit - gap
        cells = [cell for row in box.rows(fit, gap, height) for cell in row.columns(columns, gap)]
        return list(zip(items[scroll.first * columns :], cells, strict=False))
