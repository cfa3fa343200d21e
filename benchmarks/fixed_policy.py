"""The fixed-policy player, the usual baseline in papers on this game, as an outside program."""

import json
import sys

RESERVE = 350
STEP = 10
LEAVES_JAIL_WITH = 200


class FixedPolicy:
    def __init__(self, me, spaces):
        self.me, self.spaces, self.groups = me, spaces, {}
        for at, space in enumerate(spaces):
            if space["kind"] == "lot":
                self.groups.setdefault(space["group"], set()).add(at)

    def completed(self, player, gets, gives=()):
        """How many groups those deeds would complete."""
        owned = {*map(int, player["owns"]), *gets} - {*gives}
        return sum(group <= owned and not group.isdisjoint(gets) for group in self.groups.values())

    def would_pay(self, player, at, amount):
        return player["cash"] - amount >= (0 if self.completed(player, [at]) else RESERVE)

    def printed_value(self, items):
        cash = sum(int(item[1:]) for item in items if item.startswith("$"))
        return cash + sum(self.spaces[at]["price"] for at in deeds_among(items))

    def choose(self, position, legal):
        me, asks = position["players"][self.me], position["waiting"]["for"]
        if asks == "buy":
            at = position["space"]
            return "buy" if "buy" in legal and self.would_pay(me, at, self.spaces[at]["price"]) else "decline"
        if asks == "bid":
            at, bid = position["auction"]["space"], position["auction"]["bid"] + STEP
            return f"bid {bid}" if bid <= self.spaces[at]["price"] and self.would_pay(me, at, bid) else "pass"
        if asks == "offer":
            return "accept" if self.likes(position["offer"], me, position["players"]) else "reject"
        if asks == "debt":
            return next(move for verb in ("pay", "mortgage", "sell", "bankrupt") for move in legal if verb in move)
        return self.manage(me, legal) or (asks if asks in legal else legal[0])

    def likes(self, offer, me, players):
        gets, gives = deeds_among(offer["give"]), deeds_among(offer["get"])
        fair = self.printed_value(offer["give"]) >= self.printed_value(offer["get"])
        return fair and self.completed(me, gets, gives) >= self.completed(players[offer["from"]], gives, gets)

    def manage(self, me, legal):
        for move in legal:
            verb, _, at = move.partition(" ")
            if verb in ("build", "unmortgage"):
                space = self.spaces[int(at)]
                cost = space["building"] if verb == "build" else -(-space["price"] * 11 // 20)
                if me["cash"] - cost >= RESERVE:
                    return move
        if me["cash"] >= LEAVES_JAIL_WITH:
            return next((move for move in ("use-card", "bail") if move in legal), None)
        return None


def deeds_among(items):
    return [int(item) for item in items if item.isdecimal()]


if __name__ == "__main__":
    for line in sys.stdin:
        message = json.loads(line)
        if "you" in message:
            player = FixedPolicy(message["you"], message["theme"]["spaces"])
        else:
            print(player.choose(message["position"], message["legal"]), flush=True)
