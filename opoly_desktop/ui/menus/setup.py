"""Set-up: the players on the left, the game and its rules on the right."""

from contextlib import suppress
from functools import partial

from opoly_desktop.errors import InputError
from opoly_desktop.games import why_not_seat
from opoly_desktop.games.deal.deck import deck_of
from opoly_desktop.games.options import OPTIONS, Option, RuleError, Value, options_of, presets_of, with_choices
from opoly_desktop.games.rules import RULE_SETS, Rules
from opoly_desktop.painting.box import Box
from opoly_desktop.painting.canvas import GAP, RADIUS
from opoly_desktop.painting.centre import paint_scenery
from opoly_desktop.painting.colour import WHITE, ink_on, legible, mix
from opoly_desktop.painting.deal_cards import paint_deal_back
from opoly_desktop.painting.dice import die
from opoly_desktop.painting.logo import paint_logo
from opoly_desktop.painting.pieces import paint_badge, seat_colours
from opoly_desktop.painting.screen import Screen
from opoly_desktop.storage.match import Match
from opoly_desktop.themes.model import Theme
from opoly_desktop.ui.app import App
from opoly_desktop.ui.controls import Control
from opoly_desktop.ui.deal.taster import draw_taster
from opoly_desktop.ui.menus.backdrop import draw_backdrop
from opoly_desktop.ui.menus.help import HelpScene
from opoly_desktop.ui.menus.labels import SHOTS, SITTERS, stepped
from opoly_desktop.ui.menus.lineup import LONGEST_NAME, Lineup, Place, players_of
from opoly_desktop.ui.menus.tokens import TokenPicker
from opoly_desktop.ui.scene import Scene
from opoly_desktop.ui.scrolling import Scroll
from opoly_desktop.ui.widgets import Button, Ui
from opoly_desktop.words import Wording
from opoly_desktop.words.wording import a_few, capital


class SetupScene(Scene):
    def __init__(self, app: App, theme: Theme, like: Match | None = None) -> None:
        super().__init__(app)
        self._theme, self.wording = theme, Wording(theme)
        self.rules = self._board_rules = theme.rules()
        with suppress(RuleError):  # The theme may have changed since.
            self.rules = self._board_rules = theme.rules(choices=app.settings.house_rules.get(theme.source))
        players = app.settings.players
        if like:
            self.rules = like.game.rules
            self._board_rules = self._board_rules if self.rules.game == "deal" else self.rules
            players = players_of(like, players)
        self.lineup = Lineup(theme, players)
        del self.lineup.places[self.rules.most_players :]
        self.scroll = Scroll()
        self._base = ""
        """The title of the preset that the rules last were."""
        if app.settings.deal and not like and theme.source == app.settings.theme:
            with suppress(InputError):
                self._deal()

    @property
    def theme(self) -> Theme:
        return self._theme

    def draw(self, ui: Ui) -> None:
        draw_backdrop(ui.canvas, Screen.dim)
        head, body = ui.box.middle(1252, min(ui.box.h - 24, 840)).cut("top", 52, GAP)
        foot, body = body.cut("bottom", 54, 12)
        ui.canvas.part("name", head.inset(180, 0), _paint_name)
        ui.button(head.cut("left", 130)[0].middle(130, 42), Button("Themes", self.app.pop, "chevron-left"))
        ui.button(head.cut("right", 160)[0].middle(160, 42), Button("How to play", self._help, "book-open", "f1"))
        printing = Button("Print", partial(self.app.routes.print_out, self.theme, self._printed_game()), "printer")
        ui.button(foot.cut("right", 160)[0].middle(160, 42), printing)
        players, rules = body.cut("left", 756 if self._board_rules.game == "bars" else 704, 12)  # Shots take more room.
        self._draw_players(ui, ui.sheet(players))
        self._draw_rules(ui, ui.sheet(rules))
        icon = "layers" if self.rules.game == "deal" else "dices"
        start = Button("Start", self._ask_adults, icon, why_not=why_not_seat(self.lineup.names(), self.rules))
        if start.why_not:
            mark, words = foot.cut("left", foot.w / 2 - 150)[0].cut("left", 24, GAP)
            ui.canvas.icon("triangle-alert", mark.middle(24), WHITE)
            ui.canvas.text(start.why_not, words, 18, WHITE, "bold", "left")
        ui.button(foot.middle(260, foot.h), start, "main")

    # Players.

    def _draw_players(self, ui: Ui, box: Box) -> None:
        places = self.lineup.places
        head, box = box.cut("top", 36, 4)
        ui.heading("Who is playing?", head, "left")
        if self.rules.game == "board":
            ui.aside("Head start", head.cut("right", 184)[0].cut("left", 138)[0], "centre", "bottom")
        rows = box.rows(8, 4)
        for place, colour, row in zip(places, seat_colours(self.theme, places), rows, strict=False):
            self._draw_place(ui, place, colour, row)
        spare = rows[len(places) :]
        if len(places) < min(self.rules.most_players, len(self.theme.tokens)):
            add = spare.pop(0).cut("left", 190)[0].middle(190, 42)
            ui.button(add, Button("Add a player", self.lineup.add, "user-plus", "a"), "quiet")
        if len(spare) >= 2:
            self._draw_postcard(ui, box.cut("top", spare[0].y - box.y + 4)[1])

    def _draw_postcard(self, ui: Ui, box: Box) -> None:
        """The illustration, whole, beside what the theme says of itself."""
        canvas = ui.canvas
        canvas.rect(box, ui.raised(0.04), RADIUS)
        canvas.outline(box, ui.tint(0.2), RADIUS)
        if not self.theme.about:
            paint_scenery(canvas, box.inset(GAP), RADIUS - 4)
            return
        picture, words = box.inset(GAP).cut("left", min((box.h - 2 * GAP) * 1.5, box.w * 0.66))
        paint_scenery(canvas, picture.middle(picture.w, picture.w / 1.5), RADIUS - 4)
        canvas.text(self.theme.about, words.inset(2.5 * GAP, GAP), 21, ui.colours.chalk, "display")

    def _draw_place(self, ui: Ui, place: Place, colour: str, row: Box) -> None:
        seat, token = self.lineup.places.index(place), self.theme.token(place.token)
        row = row.middle(row.w, min(row.h, 62))
        ui.canvas.rect(row.inset(0, 3).grown("left", -row.h / 2), mix(ui.colours.paper, colour, 0.26), RADIUS)
        badge, row = row.grown("right", -GAP).cut("left", row.h, GAP)
        tip = f"{token.name}. {token.about} Press for another.".replace("  ", " ")
        picker = partial(TokenPicker, self.app, self.theme, self.lineup, place)
        pointed = ui.add(Control(("token", seat), badge, lambda: self.app.push(picker()), tip=tip))
        paint_badge(ui.canvas, place.token, colour, badge.inset(0 if pointed else 1.5))
        more = Box.around(badge.at(0.86, 0.84), 18)
        ui.canvas.ellipse(more, ui.colours.ink)
        ui.canvas.icon("chevron-down", more.inset(2), ui.colours.paper)
        remove, row = row.middle(row.w, 40).cut("right", 30, GAP)
        if self.rules.game != "deal":
            extra, row = row.cut("right", 138 if self.rules.game == "board" else 184, GAP)
        level, name = row.cut("right", 204, GAP)
        ui.field(("name", seat), name, place.name, partial(setattr, place, "name"), place.token, LONGEST_NAME)
        ui.stepper(
            ("level", seat),
            level,
            SITTERS[place.level],
            lambda way: setattr(place, "level", stepped(SITTERS, place.level, way)),
        )
        if self.rules.game == "board":
            step = _money_step(self.rules, self.rules.start_cash // 15)
            label = "+" + self.wording.money(place.head_start) if place.head_start else "None"
            ui.stepper(
                ("head", seat),
                extra,
                label,
                lambda way: setattr(place, "head_start", max(0, place.head_start + way * step)),
            )
        elif self.rules.game == "bars" and not place.level:
            ui.stepper(
                ("shot", seat),
                extra,
                SHOTS[place.shot],
                lambda way: setattr(place, "shot", stepped(SHOTS, place.shot, way)),
            )
        why_not = "A game needs two players." if len(self.lineup.places) <= 2 else ""
        button = Button(
            "", partial(self.lineup.places.remove, place), "x", why_not=why_not, tip="Remove", id=("remove", seat)
        )
        ui.button(remove.middle(30), button, "quiet")

    # Rules.

    def _draw_rules(self, ui: Ui, box: Box) -> None:
        games, box = box.cut("top", 74, GAP)
        dealing = self.rules.game == "deal"
        for deal, cell in zip((False, True), games.columns(2, GAP), strict=True):
            self._draw_game(ui, cell, deal, chosen=deal == dealing)
        if dealing:
            draw_taster(ui, box)
            return
        presets = presets_of(self.rules)
        row, box = box.cut("top", 38, 2)
        line, box = box.cut("top", 34, 4)
        bases = {preset.title: self._preset(preset.name) for preset in presets}
        chosen = next((preset for preset in presets if bases[preset.title] == self.rules), None)
        self._base = chosen.title if chosen else self._base
        labels = {preset.name: preset.title for preset in presets}
        ui.choice("preset", row, labels, chosen.name if chosen else "", self._choose_preset)
        ui.say(self.wording.say(chosen.help) if chosen else self._mix(bases), line, size=16)
        offered = [
            o for o in options_of(self.rules) if not o.tunes or getattr(self.rules, o.tunes) != OPTIONS[o.tunes].off
        ]
        height = max(72, min(128, box.h / len(offered) - 4))
        for option, cell in ui.rows("rules", box, offered, height, self.scroll):
            self._draw_option(ui, option, cell)

    def _mix(self, bases: dict[str, Rules | None]) -> str:
        """Names what differs from the last preset, or else the nearest, since most of the list is out of view."""

        def changes(base: Rules) -> list[str]:
            return [o.title for o in options_of(self.rules) if getattr(self.rules, o.name) != getattr(base, o.name)]

        mixes = [(title, changes(base)) for title, base in bases.items() if base]
        title, changed = min(mixes, key=lambda mix: (mix[0] != self._base, len(mix[1])), default=("", []))
        return self.wording.say(f"{title}, with changes to {a_few(changed)}.") if changed else "Your own mix."

    def _draw_option(self, ui: Ui, option: Option, box: Box) -> None:
        ui.canvas.rect(box, ui.tint(0.05), 6)
        value = getattr(self.rules, option.name)
        control, words = box.inset(12, 4).cut("right", 68 if isinstance(value, bool) else 136, GAP)
        ui.labelled(self.wording.say(option.title), self.wording.say(option.help), words, 18 if box.h < 90 else 20, 16)
        if isinstance(value, bool):
            ui.switch(option.name, control, value, partial(self._set, option))
        else:
            ui.stepper(
                option.name, control.middle(control.w, 30), self._label(option, value), partial(self._step, option)
            )

    def _label(self, option: Option, value: Value) -> str:
        if isinstance(value, str):
            return "Sealed" if value == "silent" else capital(value)
        if option.unit == "money":
            return self.wording.money(value)
        if not value:
            return "All" if option.tunes else "Off"
        return f"{value} min" if option.unit == "minutes" else str(value)

    def _step(self, option: Option, way: int) -> None:
        value = getattr(self.rules, option.name)
        if option.values:
            self._set(option, stepped(option.values, value, way) or "off")
        elif option.within:
            step = _money_step(self.rules, getattr(RULE_SETS[self.rules.name], option.name) // 4)
            self._set(option, max(option.within[0], min(option.within[1], value + way * step)))

    def _set(self, option: Option, value: Value) -> None:
        try:
            self._adopt(with_choices(self.rules, {option.name: value}))
        except RuleError as error:
            self.app.refuse(str(error))

    def _adopt(self, rules: Rules) -> None:
        self.rules = self._board_rules = rules
        own, values = self.theme.rules(), ((option, getattr(rules, option.name)) for option in OPTIONS.values())
        self.app.settings.house_rules[self.theme.source] = {
            option.name: "off" if value == option.off else str(value)
            for option, value in values
            if value != getattr(own, option.name)
        }

    def _preset(self, name: str) -> Rules | None:
        try:
            return self.theme.rules(preset=name)
        except RuleError:
            return None

    def _choose_preset(self, name: str) -> None:
        try:
            self._adopt(self.theme.rules(preset=name))
        except RuleError as error:
            self.app.refuse(str(error))

    def _draw_game(self, ui: Ui, box: Box, deal: bool, chosen: bool) -> None:
        stakes = "deeds" if self.theme.board.deeds else "dares"
        name, about = ("Deal", "The quick card game") if deal else ("The board game", f"Dice and {stakes}")
        canvas, colours = ui.canvas, ui.colours
        pointed = ui.add(Control(("game", deal), box, partial(self._choose_game, deal), name))
        fill = colours.accent if chosen else mix(ui.lifted, colours.accent, 0.3 * pointed)
        canvas.rect(box, fill, RADIUS)
        canvas.outline(box, mix(fill, colours.ink, 0.3), RADIUS)
        art, words = box.inset(6).cut("left", 72, GAP)
        if deal:
            for turn in -1, 1, 0:
                back = canvas.sprite("deal back", 34, 51, lambda own: paint_deal_back(own, own.box))
                canvas.stamp(back, art.moved(11 * turn, 2 * turn**2).centre, turn=-14 * turn)
        else:
            for way, value in (-1, 5), (1, 3):
                canvas.stamp(die(value, round(30 * canvas.scale), 0, 12 * way), art.moved(16 * way, 5 * way).centre)
        upper, lower = words.middle(words.w, 46).cut("top", 25)
        ink = ink_on(fill) if chosen else legible(colours.ink, fill)
        canvas.text(name, upper, 18, ink, "bold", "left", lines=1)
        canvas.text(about, lower, 15, ink, align="left", lines=1)

    def _choose_game(self, dealing: bool) -> None:
        try:
            if dealing:
                self._deal()
            else:
                self.rules = self._board_rules
        except InputError as error:
            self.app.refuse(str(error))

    def _deal(self) -> None:
        """Raises `InputError` for a theme that makes no deck."""
        deck_of(self.theme.board)
        self.rules = self.theme.rules("deal")

    def _printed_game(self) -> str:
        return "deal" if self.rules.game == "deal" else "board"

    def _help(self) -> None:
        self.app.push(HelpScene(self.app, self.theme, self.rules))

    def _ask_adults(self) -> None:
        self.app.routes.for_adults(self.theme, self._start)

    def _start(self) -> None:
        self.app.settings.players = self.lineup.remembered()
        entrants = self.lineup.entrants(head_starts=self.rules.game == "board")
        self.app.routes.start(self.theme, self.rules, entrants, self.lineup.sitters())


def _paint_name(canvas: Screen, box: Box) -> None:
    paint_logo(canvas, canvas.theme.name, box, 42)


def _money_step(rules: Rules, about: int) -> int:
    """The largest note that is no more than that."""
    return next((note for note, _ in rules.notes if note <= about), rules.smallest_note)
