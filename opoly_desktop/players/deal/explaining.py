"""One line on why a move is good. It serves as a hint, so it speaks to the player."""

from opoly_desktop.engine import Move, Reason, View
from opoly_desktop.games.deal import DealGame
from opoly_desktop.games.deal.actions import Plan, group_of, plan
from opoly_desktop.games.deal.sets import full_colours
from opoly_desktop.games.deal.table import Table

_PLAIN = {
    "draw": "Every turn starts with a draw.",
    "bank": "Money in the bank pays debts that would otherwise cost properties.",
    "no": "Too much is at stake to let this stand.",
    "pay": "These cards cost you least, and help the other side least.",
    "discard": "These cards are the least likely to be missed.",
}


def explain(view: View[DealGame], move: Move) -> Reason:
    table: Table = view.table
    if move.verb in _PLAIN:
        return Reason(_PLAIN[move.verb])
    if move.verb == "accept":
        return Reason(
            "Without a No, it stands." if view.check("no") else "The No is worth keeping for something worse."
        )
    if move.verb == "end":
        return Reason(
            "The rest are worth more in the hand." if table.plays and view.secret else "Nothing is left to do."
        )
    game = view.imagine(0)
    if move.verb == "play" and isinstance(planned := plan(game, move.seat, *move.args), Plan):
        return _action(table, planned)
    game.apply(move)
    if game.table.winners:
        return Reason("It makes the third full set, and wins.")
    group = group_of(table, move.args[-1])
    if full_colours(game.table.players[move.seat].sets) - full_colours(table.players[move.seat].sets):
        return Reason("It completes a set: {group}.", group=group)
    if move.verb == "recolour":
        return Reason("The wild does more good with {group} for now.", group=group)
    return Reason("It brings a full set of {group} nearer.", group=group)


def _action(table: Table, planned: Plan) -> Reason:
    if planned.site:
        return Reason("It raises the rent on {group}.", group=group_of(table, planned.site.colour))
    if not planned.demands:
        return Reason("Two more cards give more to choose from.")
    demand = planned.demands[0]
    if demand.amount:
        short = [d.target for d in planned.demands if table.deck.value(table.players[d.target].bank) < d.amount]
        if squeezed := [seat for seat in short if table.players[seat].sets]:
            return Reason(
                "A bank that cannot cover {amount} costs {other} property.", other=squeezed[0], amount=demand.amount
            )
        return Reason(
            "It brings in {amount}.", amount=sum(min(d.amount, table.worth(d.target)) for d in planned.demands)
        )
    if demand.colour:
        return Reason("A full set is a third of the game, and {other} loses one.", other=demand.target)
    return Reason("That property does more for your sets than any other within reach.")
