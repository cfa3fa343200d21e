"""The spaces round the board as they are in play: their owners, buildings and tokens, and what is lit."""

from collections.abc import Collection
from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.painting.board import CELL_RADIUS, paint_band, space_paper
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP
from opoly_desktop.painting.colour import WHITE, faded
from opoly_desktop.painting.deeds import DEED_WIDTH, deed_height, paint_deed
from opoly_desktop.painting.figures import DIMMING, VEIL
from opoly_desktop.painting.ownership import (
    deed_paper,
    marks_of,
    paint_band_mark,
    paint_buildings,
    paint_ownership,
    paint_plot,
    paint_shields,
)
from opoly_desktop.painting.pieces import paint_vignette
from opoly_desktop.painting.plots import built_depth
from opoly_desktop.painting.screen import Screen
from opoly_desktop.ui.board import acts, tokens
from opoly_desktop.ui.board.desk import ring_spaces
from opoly_desktop.ui.board.places import Place, is_barred, picture_in_view, places, tray_label, waiting_tray
from opoly_desktop.ui.board.stage import CAPTION
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.widgets import Ui

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene


class Track:
    def __init__(self, scene: "BoardScene") -> None:
        self.scene = scene
        self.tokens = tokens.Tokens()
        self._placed: object = None
        self._pointed: int | None = None
        self._lit: Collection[int] | None = None
        """The spaces that are not dimmed, if any are."""
        self._lit_seat: int | None = None
        self._visited: dict[int, dict[int, Place]] = {}

    def update(self, seconds: float) -> None:
        scene = self.scene
        if self._placed != (placed := (scene.shown, scene.director.act)) or not self.tokens.settled:
            self._placed = placed
            self.tokens.glide(self._places(), seconds if scene.glides else None)

    def draw_under(self, ui: Ui) -> None:
        """All that the middle's sheets and shadows may lie over."""
        if not self.tokens.places:
            self.tokens.glide(self._places(), None)
        paint_ownership(ui.canvas, self.scene.stage.layout, self.scene.position)
        self._visited = self._visitors()
        self._clear_grounds(ui.canvas, self._visited)
        self._draw_immunities(ui.canvas)
        self._draw_spaces(ui)

    def draw_over(self, canvas: Screen) -> None:
        """What reaches into the middle."""
        levels = self._standing_levels()
        canvas.passage("buildings", (levels, self._lit), partial(self._draw_buildings, levels), urgent=True)
        if not self.scene.stage.covered:
            self._draw_pointers(canvas, self._visited)

    def draw_tokens(self, canvas: Screen) -> None:
        standing = self.scene.stage, self.scene.shown, self.tokens.places, self._travel, self._lit, self._lit_seat
        canvas.passage("tokens", standing, self._draw_tokens)

    def draw_pointed(self, canvas: Screen) -> None:
        if self._pointed is not None:
            self._draw_pointed_deed(canvas, self._pointed)

    @property
    def _travel(self) -> acts.Travel | None:
        act = self.scene.director.act
        return act if isinstance(act, acts.Travel) and self.scene.director.travels else None

    def _places(self) -> dict[int, Place]:
        if isinstance(act := self.scene.director.act, acts.BuildingDrops):  # They step off the site before it lands.
            return places(self.scene.stage, act.built.after)
        if not (travel := self._travel):
            return places(self.scene.stage, self.scene.shown)
        return {seat: place for seat, place in places(self.scene.stage, travel.after).items() if seat != travel.seat}

    def _visitors(self) -> dict[int, dict[int, Place]]:
        """The spaces on which free tokens stand, with the place of each."""
        found: dict[int, dict[int, Place]] = {}
        stage, table = self.scene.stage, self.scene.shown
        for seat, place in self._places().items():
            if (at := table.players[seat].at) is not None and not is_barred(stage, table, seat):
                found.setdefault(at, {})[seat] = place
        return found

    def _clear_grounds(self, canvas: Screen, visited: dict[int, dict[int, Place]]) -> None:
        """A picture makes way for a token, and so does a band's mark, so that they are not taken for parts of it."""
        layout, after = self.scene.stage.layout, self._travel.after if self._travel else self.scene.shown
        for at, visitors in visited.items():
            cell = layout.cells[at]
            old = cell.ground if at in layout.corners else cell.art  # In a jail, that is the visitors' bench.
            canvas.rect(old, deed_paper(self.scene.theme, self.scene.position, at))
            if picture := picture_in_view(self.scene.stage, after, at, len(visitors)):
                paint_vignette(canvas, self.scene.theme.spaces[at].picture, picture)
            elif len(visitors) <= 2:  # A crowd is plain to see, and its colours would run together.
                for seat, place in visitors.items():
                    tokens.draw_pool(canvas, cell.box, place, self.scene.colours[seat])
            is_stood_on = any(cell.band and place.box.inset(1).overlaps(cell.band) for place in visitors.values())
            paint_band(canvas, at, cell)
            if not is_stood_on:
                paint_band_mark(canvas, at, cell)
        if tray := waiting_tray(self.scene.stage, after):
            tokens.draw_tray(canvas, tray, tray_label(after), space_paper(self.scene.theme, 0))

    def _draw_immunities(self, canvas: Screen) -> None:
        scene, held, layout = self.scene, self.scene.shown.immunities, self.scene.stage.layout
        for at in {immunity.space for immunity in held}:
            holders = dict.fromkeys(immunity.holder for immunity in held if immunity.space == at)
            built = built_depth(layout.cells[at], scene.shown.level[at], layout.piece_scale)
            paint_shields(canvas, layout.cells[at], built, [scene.colours[seat] for seat in holders])

    def _draw_pointers(self, canvas: Screen, visited: dict[int, dict[int, Place]]) -> None:
        """A token on a corner needs none."""
        for at, visitors in visited.items():
            cell = self.scene.stage.layout.cells[at]
            if at not in self.scene.stage.layout.corners:
                in_line = sorted((place.foot[cell.on_side], seat) for seat, place in visitors.items())
                tokens.draw_pointers(canvas, cell, [self.scene.colours[seat] for _, seat in in_line])

    def _draw_spaces(self, ui: Ui) -> None:
        """Pointing at a player lights their deeds, and a desk lights those that it is about."""
        table, desk, pointed = self.scene.shown, self.scene.open_desk, ui.input.pointed
        self._lit_seat = pointed[1] if isinstance(pointed, tuple) and pointed[0] == "player" else None
        self._lit = (desk.lit() if desk else None) if self._lit_seat is None else table.deeds_of(self._lit_seat)
        for at, cell in enumerate(self.scene.stage.layout.cells):
            if self._is_dim(at):
                ui.canvas.rect(cell.box, faded(VEIL, DIMMING), CELL_RADIUS)
        self._draw_rings(ui)
        self._pointed = None
        for at, cell in enumerate(self.scene.stage.layout.cells):
            if ui.add(Control(("space", at), cell.box, partial(self.scene.press_space, at), tabbed=False)):
                ui.canvas.outline(cell.box.inset(-3), WHITE, CELL_RADIUS + 3, 3)
                ui.canvas.outline(cell.box.inset(-0.5), ui.colours.ink, CELL_RADIUS, 2)
                self._pointed = None if self.scene.desk else at

    def _is_dim(self, at: int | None) -> bool:
        return self._lit is not None and at not in self._lit

    def _draw_rings(self, ui: Ui) -> None:
        """Round the space of the player whose turn it is, and the one that is being asked about."""
        seat = self.scene.shown.turn
        at, in_question = self.scene.shown.players[seat].at, getattr(self.scene.asking, "space", None)
        if at is not None and seat in self._places() and not self._is_dim(at):
            tokens.draw_turn_ring(ui.canvas, self.scene.stage.layout.cells[at].box, self.scene.colours[seat])
        if in_question is not None and in_question != at:
            ring_spaces(self.scene, ui, [in_question])

    def _standing_levels(self) -> list[int]:
        """A lot that is being built on is left to its act."""
        act = self.scene.director.act
        rising = act.built.space if isinstance(act, acts.BuildingDrops) and self.scene.director.travels else None
        return [0 if at == rising else level for at, level in enumerate(self.scene.shown.level)]

    def _draw_buildings(self, levels: list[int], canvas: Screen) -> None:
        """After the veil and the rings, which would cut across a hotel."""
        scale = self.scene.stage.layout.piece_scale
        for at, level in enumerate(levels):
            if level:
                cell, dim = self.scene.stage.layout.cells[at], self._is_dim(at)
                paint_plot(canvas, cell, level, scale, self.scene.theme.board.spaces[at].group, dim)
                paint_buildings(canvas, cell, level, scale, dim)

    def _draw_tokens(self, canvas: Screen) -> None:
        """Those behind bars, and then the rest from the back. In a row, the player whose turn it is comes on top."""
        table, stage, travel, standing = self.scene.shown, self.scene.stage, self._travel, self.tokens.places
        seats = [seat for seat in standing if seat < len(table.players)]
        seats.sort(key=lambda seat: (round(standing[seat].foot[1]), seat == table.turn))
        held = [seat for seat in seats if is_barred(stage, table, seat)]
        for at in stage.layout.lockups:
            box = stage.layout.cells[at].art
            inmates = [seat for seat in held if table.players[seat].at == at]
            awaited = isinstance(travel, acts.Arrest) and travel.after.players[travel.seat].at == at
            if inmates or awaited:
                tokens.draw_lockup(canvas, at, "cell", box, dim=self._is_dim(at))
            if len(inmates) == 1 and not self._is_dim(at):
                tokens.draw_pool(
                    canvas, stage.layout.lockups[at].inset(5), standing[inmates[0]], self.scene.colours[inmates[0]]
                )
            for seat in inmates:
                self._draw_token(canvas, seat)
            if inmates and not awaited:
                tokens.draw_lockup(canvas, at, "bars", box, dim=self._is_dim(at))
        for seat in seats:
            if seat not in held:
                self._draw_token(canvas, seat)

    def _draw_token(self, canvas: Screen, seat: int) -> None:
        player = self.scene.shown.players[seat]
        dim = self._is_dim(player.at) if self._lit_seat is None else seat != self._lit_seat
        lit = seat == self.scene.shown.turn and not is_barred(self.scene.stage, self.scene.shown, seat)
        tokens.draw_token(canvas, player.token, self.scene.colours[seat], self.tokens.places[seat], lit, dim=dim)

    def _draw_pointed_deed(self, canvas: Screen, at: int) -> None:
        """Beside its space, and clear of the buttons and the caption."""
        position, stage = self.scene.position, self.scene.stage
        room = stage.above.cut("bottom", CAPTION + GAP)[1]
        box = Box.around(stage.layout.cells[at].box.centre, DEED_WIDTH, min(room.h, deed_height(canvas))).kept_in(room)
        canvas.shadow(box.moved(0, 4), blur=14, colour="#000000b0")
        key = "pointed", at, marks_of(self.scene.theme, position, at), position.rules
        canvas.stamp(
            canvas.sprite(key, box.w, box.h, lambda own: paint_deed(own, at, own.box, position.rules, position)),
            box.centre,
        )
