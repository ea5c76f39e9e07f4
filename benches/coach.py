"""How often Ultimate's hint has a reason, and the review's time: coach.py PROGRAM YARDSTICK."""

import json
import resource
import subprocess
import sys
from collections import Counter

program, yardstick = sys.argv[1:]
ANALYZE = [program, "analyze", "--variant", "ultimate"]


def answers(words: list[str], lines: list[str]) -> list[str]:
    text = "".join(f"{line}\n" for line in lines)
    return subprocess.check_output(words, input=text, text=True).splitlines()


def play(seed: int) -> list[str]:
    """A round between two players of one of the levels 2 to 6."""
    moves: list[str] = []
    while True:
        options = f"--json --playouts 1 --level {2 + seed % 5} --seed {seed * 100 + len(moves)}"
        best = json.loads(answers(ANALYZE + options.split(), [" ".join(moves)])[0])["best"]
        if best is None:
            return moves
        moves.append(best)


def seconds(words: list[str], lines: list[str]) -> float:
    """Of processor time, starting included."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    answers(words, lines)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


rounds = [play(seed) for seed in range(20)]
late = [" ".join(moves[:count]) for moves in rounds for count in range(14, len(moves))]
reasons = Counter(json.loads(line)["reason"] for line in answers([*ANALYZE, "--json"], late))
print(f"{1 - reasons['looks-best'] / len(late):.1%} of {len(late)} hints have a reason: {reasons}")

long = [moves[:50] for moves in rounds if len(moves) > 50]
ours = theirs = 0.0
for moves in long:
    ours += seconds([*ANALYZE, "--playouts", "1"], [" ".join(moves)])
    theirs += seconds([yardstick, "1", "20000"], [" ".join(moves[:count]) for count in range(51)])
print(
    f"First pass over 50 moves, mean of {len(long)}: {ours / len(long):.3f} s against "
    f"{theirs / len(long):.3f} s, or {ours / theirs:.2f} (target 0.25)"
)
