"""A Joker is offered on the question that it would block, and not on a screen before it."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from opoly_desktop.engine import Decision, Game, Move
from opoly_desktop.games.bars.joker import Joker
from opoly_desktop.ui.widgets import Button

if TYPE_CHECKING:
    from opoly_desktop.ui.board.scene import BoardScene


class Answers(NamedTuple):
    """Makes the buttons for a question. Behind a Joker, each keeps the Joker and then answers."""

    scene: "BoardScene"
    game: Game
    """In which the question is the one being asked."""
    keeps: tuple[Move, ...] = ()
    """One for each person who holds a Joker. Only a group card has several."""

    @classmethod
    def plain(cls, scene: "BoardScene") -> Self:
        return cls(scene, scene.session.game)

    @classmethod
    def behind(cls, scene: "BoardScene", joker: Joker) -> Self:
        keeps, trial = [Move(joker.seat, "decline")], scene.session.game.view(joker.seat).imagine(0)
        trial.apply(keeps[0])
        while joker.against == "task" and isinstance(then := trial.decision, Joker):
            if not scene.session.is_person(then.seat):
                break
            keeps.append(Move(then.seat, "decline"))
            trial.apply(keeps[-1])
        return cls(scene, trial, tuple(keeps))

    @property
    def question(self) -> Decision[Any] | None:
        return self.game.decision

    def button(self, label: str, move: Move, icon: str = "", key: str = "", id: str | None = None) -> Button:
        button = self.scene.button(label, move, icon, key, id)
        if not self.keeps:
            return button
        why_not = self.scene.wording.reason(reason) if (reason := self.game.check(move)) else ""
        return replace(button, act=partial(self.scene.play, *self.keeps, move), why_not=why_not)

    def jokers(self) -> list[Button]:
        """The button that plays it, if there is one to play."""
        if not self.keeps:
            return []
        return [self.scene.button("Play Joker", Move(self.keeps[0].seat, "joker"), "drama", "j", "Joker")]
