"""opoly simulate classic --players "run:python docs/examples/outside_player.py,easy,easy" """

import json
import sys

for line in sys.stdin:
    message = json.loads(line)
    if "you" in message:  # A new game.
        me = message["you"]
        continue
    position, legal = message["position"], message["legal"]
    if position["waiting"]["for"] == "debt":
        wishes = ["pay", "bankrupt", "mortgage", "sell"]
    elif position["players"][me].get("cash", 0) > 300:
        wishes = ["buy", "build", "unmortgage", "roll", "end", "decline", "pass", "reject"]
    else:
        wishes = ["roll", "end", "decline", "pass", "reject"]
    moves = [move for wish in wishes for move in legal if move.split()[0] == wish]
    print((moves or legal)[0], flush=True)
