"""The end screen: who won, and the story of how."""

from typing import TYPE_CHECKING

from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.colour import mix
from opoly_desktop.painting.pieces import TROPHY, paint_badge, paint_vignette, token_picture
from opoly_desktop.painting.screen import Screen
from opoly_desktop.session.story import turning_point
from opoly_desktop.ui.play.acts import shower
from opoly_desktop.ui.play.charts import draw_dice_chart, draw_worth_chart
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.log import ENDINGS, verdict
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene

_CELEBRATION = 3.2


class EndScene(GameDialogue):
    def __init__(self, play: "PlayScene") -> None:
        super().__init__(play)
        self.game, self.story = play.session.game, play.session.match.story
        self.age = _CELEBRATION if self.app.settings.reduced_motion or not self.game.table.winners else 0.0
        self.app.speaker.play("win")

    @property
    def moving(self) -> bool:
        return self.age < _CELEBRATION

    def update(self, seconds: float) -> None:
        self.age += seconds

    def animate(self, canvas: Screen) -> None:
        shower(canvas, self.age / _CELEBRATION)

    def draw(self, ui: Ui) -> None:
        head, body = ui.sheet(ui.box.middle(1120, 680)).cut("top", 116, GAP)
        foot, body = body.cut("bottom", 50, 2 * GAP)
        self._draw_verdict(ui, head)
        standings, body = body.cut("left", 340, 2 * GAP)
        self._draw_standings(ui, standings)
        facts, chart = body.cut("bottom", 150, GAP)
        title, figure = self.play.chart()
        draw_worth_chart(ui, self._card(ui, chart, title), self.story, self.play.colours, self.play.wording, figure)
        self._draw_facts(ui, facts)
        left, middle, right = foot.middle(680, foot.h).columns(3, 2 * GAP)
        # Space has been pressed all game, so here it must do no harm.
        again = Button("Play again", lambda: self.app.routes.rematch(self.play.session.match), "rotate-ccw", "p")
        ui.button(left, again, "quiet")
        ui.button(middle, Button("See the table", self.app.pop, "eye", wary=True), "main")
        leave = self.app.routes.back_to_editor() or Button("Title screen", self.app.routes.title, "door-open")
        ui.button(right, leave, "quiet")

    def _draw_verdict(self, ui: Ui, box: Box) -> None:
        table = self.game.table
        left, box = box.cut("left", box.h, GAP)
        right, box = box.cut("right", box.h, GAP)
        if table.winners:
            ui.canvas.picture(TROPHY, left)
            paint_badge(
                ui.canvas, table.players[table.winners[0]].token, self.play.colours[table.winners[0]], right.inset(6)
            )
        why, title = box.cut("bottom", 34)
        ui.canvas.text(verdict(self.play.wording, table.winners), title, 54, ui.colours.ink, "display", lines=2)
        played = f"{counted(table.turns, 'turn')} in {counted(max(1, int(table.seconds // 60)), 'minute')}."
        ui.say(f"{ENDINGS.get(self.story.ending, '')} {played}".strip(), why)

    def _draw_standings(self, ui: Ui, box: Box) -> None:
        table = self.game.table
        fallen = getattr(table, "fallen", ())

        def rank(seat: int) -> tuple[bool, bool, tuple[int, ...]]:
            lasted = fallen.index(seat) if seat in fallen else -1
            return (
                seat in table.winners,
                not table.players[seat].out,
                (lasted,) if table.players[seat].out else self.play.standing(seat)[0],
            )

        seats = sorted(range(len(table.players)), key=rank, reverse=True)[:8]
        rows = box.rows(len(seats), 6, 72)
        if (spare := box.bottom - rows[-1].bottom - GAP) > 100:
            ui.canvas.picture(self.theme.art.get("centre"), box.cut("bottom", spare)[0], cover=True, radius=RADIUS)
        for seat, row in zip(seats, rows, strict=True):
            player, won = table.players[seat], seat in table.winners
            ui.canvas.rect(row, mix(ui.colours.paper, ui.colours.accent, 0.35) if won else ui.tint(0.06), RADIUS)
            badge, words = row.inset(GAP, 4).cut("left", min(row.h - 8, 52), GAP)
            paint_badge(ui.canvas, player.token, self.play.colours[seat], badge.middle(badge.w))
            worth, name = words.cut("right", 92, 4)
            ui.canvas.text(player.name, name, 20, ui.colours.ink, "bold", "left", lines=2)
            standing = "Out" if player.out else self.play.standing(seat)[1]
            ui.canvas.text(standing, worth, 20, ui.colours.ink, "bold" if won else "text", "right", lines=1)

    def _draw_facts(self, ui: Ui, box: Box) -> None:
        wording, table, story = self.play.wording, self.game.table, self.story
        facts = self.play.highlights()
        if story.earned:
            at, amount = max(story.earned.items(), key=lambda pair: pair[1])
            text = wording.say("{space} brought in {amount}.", space=at, amount=amount)
            facts.append(("The best earner", self.theme.spaces[at].picture, text))
        if table.winners and (point := turning_point(story, table.winners[0])):
            told = (
                "{player} led all the way."
                if point.led_throughout
                else "{player} took the lead for good on turn {turn}."
            )
            title = "The turning point"
            if point.turn == table.turns and not point.led_throughout:
                title, told = "The finish", "{player} came from behind at the very end."
            text = wording.say(told, player=table.winners[0], turn=point.turn)
            facts.append((title, token_picture(self.theme, table.players[table.winners[0]].token), text))
        cells = box.columns(len(facts) + bool(story.rolls), GAP)
        for (title, picture, text), cell in zip(facts, cells, strict=False):
            art, words = self._card(ui, cell, title).cut("left", 76, GAP)
            paint_vignette(ui.canvas, picture, art)
            ui.say(text, words, "left")
        if story.rolls:
            title = f"{counted(sum(story.rolls.values()), 'roll')}; dashes are fair dice"
            draw_dice_chart(ui, self._card(ui, cells[-1], title), story)

    def _card(self, ui: Ui, box: Box, title: str) -> Box:
        ui.canvas.rect(box, ui.tint(0.05), RADIUS)
        head, body = box.inset(12, GAP).cut("top", 22, 4)
        ui.canvas.text(title, head, 16, ui.soft_ink, "bold", "left", lines=1)
        return body
