"""Whether a chance means what it says, over fresh self-play: chances.py PROGRAM STEPS ROUNDS."""

import json
import random
import subprocess
import sys
from collections import defaultdict

program, steps, rounds = sys.argv[1:]
words = f"analyze --variant ultimate --json --seed 1 --playouts {steps}".split()
analyst = subprocess.Popen([program, *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
dice = random.Random(1)


def play() -> tuple[list[float], float]:
    """X's unproven chances in a round that starts with 2 to 24 random moves, and X's points."""
    assert analyst.stdin and analyst.stdout
    moves: list[str] = []
    chances: list[float] = []
    opening = dice.randint(2, 24)
    while True:
        analyst.stdin.write(f"{' '.join(moves)}\n".encode())
        analyst.stdin.flush()
        answer = json.loads(analyst.stdout.readline())
        if answer["best"] is None:
            return chances, {"x-won": 1, "draw": 0.5, "o-won": 0}[answer["outcome"]]
        if len(moves) < opening:
            moves.append(dice.choice(answer["moves"])["move"])
            continue
        best = next(rated for rated in answer["moves"] if rated["move"] == answer["best"])
        if best["result"] is None:
            chances.append(best["chance"] if answer["turn"] == "x" else 1 - best["chance"])
        moves.append(best["move"])


tenths: dict[int, list[tuple[float, float]]] = defaultdict(list)
for _ in range(int(rounds)):
    chances, points = play()
    for chance in chances:
        tenths[round(chance * 10)].append((chance, points))
analyst.communicate()
for tenth, pairs in sorted(tenths.items()):
    rated, scored = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
    print(f"About {tenth / 10:.0%}: {len(pairs)} positions, rated {rated:.1%}, scored {scored:.1%}")
