"""OpenSpiel's MCTSBot as a bot for `match`: peer_bot.py SIMULATIONS."""

import sys

import pyspiel
from peer import GAME, Position

# With one random rollout, the solver on, and the exploration constant of its examples.
rollout = pyspiel.RandomRolloutEvaluator(1, 1)
bot = pyspiel.MCTSBot(GAME, rollout, 2.0, int(sys.argv[1]), 1000, True, 1, False)

position = Position()
for line in sys.stdin:
    moves = tuple(line.split())
    if moves[: len(position.moves)] != position.moves:
        position = Position()
    for move in moves[len(position.moves) :]:
        position = position.after(move)
    # A free move gets two searches, one for the board and one for the square.
    if position.is_free():
        board = bot.step(position.state)
        print(f"{board + 1}{bot.step(position.state.child(board)) + 1}", flush=True)
    else:
        print(f"{moves[-1][1]}{bot.step(position.state) + 1}", flush=True)
