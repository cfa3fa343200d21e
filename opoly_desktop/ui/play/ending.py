"""The end screen: who won, and the story of how."""

from functools import partial
from typing import TYPE_CHECKING

from opoly_desktop.games.bars.seats import is_away
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.pieces import paint_vignette, token_picture
from opoly_desktop.painting.screen import Screen
from opoly_desktop.session.story import TurningPoint, turning_point
from opoly_desktop.themes.model import Asset
from opoly_desktop.ui.menus.dialogues import Confirm
from opoly_desktop.ui.play.charts import draw_dice_chart, draw_worth_chart
from opoly_desktop.ui.play.confetti import shower
from opoly_desktop.ui.play.dialogue import GameDialogue
from opoly_desktop.ui.play.log import people_of
from opoly_desktop.ui.play.podium import Finisher, paint_podium
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words.log import ENDINGS, verdict
from opoly_desktop.words.wording import counted

if TYPE_CHECKING:
    from opoly_desktop.ui.play.scene import PlayScene

Fact = tuple[str, list[Asset | None], str]
"""A title, its pictures and a line."""
_CELEBRATION = 3.2
_BY_WORTH = {
    "finish": "Ahead at the finish",
    "time": "Ahead at full time",
    "bankruptcies": "Richest when {} went out",
}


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
        table, play = self.game.table, self.play
        has_story = len({turn for turn, _ in self.story.worths}) > 1
        foot, podium = ui.sheet(ui.box.middle(1220 if has_story else 732, 696)).cut("bottom", 50, 1.5 * GAP)
        if has_story:
            podium, body = podium.cut("left", 540, 1.5 * GAP)
            self._draw_story(ui, body)
        paint_podium(ui.canvas, podium, self._finishers(), verdict(play.wording, table.winners), self._why())
        left, middle, right = foot.middle(680, foot.h).columns(3, 2 * GAP)
        ui.button(left, Button("Back to the table", self.app.pop), "quiet")
        ui.button(middle, Button("Play again", self._play_again, "rotate-ccw", wary=True), "main")
        leave = self.app.routes.back_to_editor() or Button("Title screen", self.app.routes.title, "door-open")
        ui.button(right, leave, "quiet")

    def _play_again(self) -> None:
        """Space has been pressed all game, so here it must do no harm."""
        again = partial(self.app.routes.rematch, self.play.session.match)
        if self.app.input.by_key:
            self.app.push(
                Confirm(self.app, self.theme, "Play again?", "You will leave these results.", "Play again", again)
            )
        else:
            again()

    def _why(self) -> str:
        winners, ending = self.game.table.winners, self.story.ending
        if ending in _BY_WORTH and len(winners) == 1 and (holdings := self.play.holdings(winners[0])):
            fallen = map(self.play.wording.short_name, getattr(self.game.table, "fallen", ())[-1:])
            return f"{_BY_WORTH[ending].format(*fallen)}, with {holdings}."
        if ending == "target":
            return self.play.wording.say("First to {amount}.", amount=self.game.rules.target)
        if ending == "angel":
            told = "{player} was the Angel of Death, and ended the game."
            return self.play.wording.say(told, player=self.game.secrets.angel)
        return ENDINGS.get(ending, "")

    def _draw_story(self, ui: Ui, body: Box) -> None:
        table, play = self.game.table, self.play
        title, figure = play.chart()
        played = f"{counted(table.turns, 'turn')} in {counted(max(1, int(table.seconds // 60)), 'minute')}"
        point = turning_point(self.story, table.winners[0]) if len(table.winners) == 1 else None
        marked = point.turn if point and not point.led_throughout and point.turn < table.turns else None
        facts = self._facts(point)
        cards, chart = body.cut("bottom", 184, GAP) if facts or self.story.rolls else (body, body)
        chart = _card(ui, chart, title, played)
        draw_worth_chart(ui, chart, self.story, people_of(play), figure, marked, self._order())
        self._draw_facts(ui, cards, facts)

    def _rank(self, seat: int) -> tuple[bool, bool, tuple[int, ...]]:
        table = self.game.table
        fallen = getattr(table, "fallen", ())
        if seat in table.winners:
            return True, True, ()
        if table.players[seat].out:
            return False, False, (fallen.index(seat) if seat in fallen else -1,)
        return False, True, self.play.standing(seat)[0]

    def _order(self) -> list[int]:
        """The seats, from first place down."""
        return sorted(range(len(self.game.table.players)), key=self._rank, reverse=True)

    def _finishers(self) -> list[Finisher]:
        table, colours, seats = self.game.table, self.play.colours, self._order()[:8]
        ranks, finishers = list(map(self._rank, seats)), []
        for seat in seats:
            player, place = table.players[seat], ranks.index(self._rank(seat)) + 1
            gone = "Left" if is_away(self.play.session.game.rules, player) else "Out"
            standing = gone if player.out else self.play.standing(seat)[1]
            finishers.append(Finisher(place, player.name, player.token, colours[seat], standing, seat in table.winners))
        return finishers

    def _facts(self, point: TurningPoint | None) -> list[Fact]:
        say, table, story = self.play.wording.say, self.game.table, self.story
        facts = self.play.highlights()

        def portrait(seat: int) -> Asset:
            return token_picture(self.theme, table.players[seat].token)

        if story.challenges and not self.theme.board.deeds:
            seat, count = max(story.challenges.items(), key=lambda pair: pair[1])
            text = say("{player} did {count}.", player=seat, count=counted(count, "challenge"))
            facts.append(("The most daring", [portrait(seat)], text))
        if story.earned and not (story.challenges and point and not self.theme.board.deeds):  # Two cards fill the row.
            at, amount = max(story.earned.items(), key=lambda pair: pair[1])
            text = say("{space} brought in {amount}.", space=at, amount=amount)
            facts.append(("The best earner", [self.theme.spaces[at].picture], text))
        if point and point.turn == table.turns and (stroke := self.play.last_stroke()):
            facts.append(stroke)
        elif point:
            title, told = "The turning point", "{player} pulled clear on turn\N{NO-BREAK SPACE}{turn}."
            if point.led_throughout:
                title, told = "The lead", "{player} led all the way."
            elif point.turn == table.turns:
                title, told = "The finish", "{player} broke away only on the last turn."
            picture = portrait(table.winners[0])
            details: dict[str, object] = {}
            if point.ruined is not None:
                told, picture = "{payer} was ruined, and {payee} took it all.", portrait(point.ruined)
                payer, payee = map(self.play.wording.short_name, (point.ruined, table.winners[0]))
                details = {"payer": payer, "payee": payee}
            elif blow := point.blow:
                where = "in a trade" if blow.space is None else "at {space}"
                told = "{payer} paid {amount} " + where + ", and {payee} pulled clear."
                picture = portrait(blow.payer)
                payer, payee = map(self.play.wording.short_name, (blow.payer, blow.payee))
                details = {"payer": payer, "payee": payee, "amount": blow.amount, "space": blow.space}
            elif point.completed:
                told = "{player} completed {set} on turn\N{NO-BREAK SPACE}{turn}."
                details = {"set": self.play.set_name(point.completed)}
            facts.append((title, [picture], say(told, player=table.winners[0], turn=point.turn, **details)))
        return facts

    def _draw_facts(self, ui: Ui, box: Box, facts: list[Fact]) -> None:
        if rolls := sum(self.story.rolls.values()):
            dice, box = box.cut("right", 232 if facts else box.w, GAP)
            draw_dice_chart(ui, _card(ui, dice, "The dice", counted(rolls, "roll")), self.story)
        cells, lines = box.columns(len(facts), GAP), []
        for (title, pictures, text), cell in zip(facts, cells, strict=True):
            words = _card(ui, cell, title)
            if shown := [picture for picture in pictures if picture]:
                art, words = words.cut("top", 76, 4)
                places = art.middle(min(art.w, len(shown) * (art.h + GAP)), art.h).columns(len(shown))
                for picture, place in zip(shown, places, strict=True):
                    paint_vignette(ui.canvas, picture, place.middle(min(place.w, place.h)))
            lines.append((text, words))
        size = ui.canvas.even_size(lines, 16)
        for text, words in lines:
            ui.say(text, words, size=size)


def _card(ui: Ui, box: Box, title: str, aside: str = "") -> Box:
    ui.canvas.rect(box, ui.tint(0.05), RADIUS)
    head, body = box.inset(12, GAP).cut("top", 24, 4)
    ui.canvas.text(title, head, 17, ui.colours.ink, "bold", "left", lines=1)
    ui.aside(aside, head, "right")
    return body
