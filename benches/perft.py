"""Prints tests/program/perft.txt: OpenSpiel's move counts, as depth:count:moves."""

import random

from peer import Position


def perft(position: Position, depth: int) -> int:
    moves = list(position.legal_moves())
    return len(moves) if depth == 1 else sum(perft(position.after(it), depth - 1) for it in moves)


def report(position: Position, depth: int) -> None:
    print(f"{depth}:{perft(position, depth)}:{' '.join(position.moves)}")


for depth in range(1, 6):
    report(Position(), depth)

# Closed boards, free moves and the endings come only late in a game.
dice = random.Random(1)
for _ in range(16):
    game = [Position()]
    while moves := list(game[-1].legal_moves()):
        game.append(game[-1].after(moves[int(dice.random() * len(moves))]))
    for moves_left, depth in ((25, 3), (12, 4), (5, 5), (1, 1)):
        report(game[-1 - moves_left], depth)
