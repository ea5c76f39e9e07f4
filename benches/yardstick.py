"""The engine against release b2b6f2d's Expert: yardstick.py PROGRAM YARDSTICK [ROW...]."""

import shlex
import sys

from series import Tally, play

ROUNDS = 200
BATCH = 10
# Our share of its time, the score to reach, and the steps to start with.
ROWS = {"equal": (1.0, 0.9, 500_000), "tenth": (0.1, 0.8, 30_000), "hundredth": (0.01, 0.7, 3000)}


def measure(row: str) -> None:
    """After each batch our steps are set anew, so that our total time stays under the share."""
    (share, target, steps), total = ROWS[row], Tally()
    for seed in range(ROUNDS // BATCH):
        batch = play(sys.argv[1], steps, shlex.join([sys.argv[2], str(seed)]), BATCH, seed)
        total += batch
        print(f"{row}, {steps} steps: {total} (target {target:.0%})", flush=True)
        steps = round(steps * (0.95 * share / (batch.share * total.share) ** 0.5) ** 0.7)


for name in sys.argv[3:] or ROWS:
    measure(name)
