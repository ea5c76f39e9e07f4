"""The share of OpenSpiel's time that the engine needs to score 90%: search.py PROGRAM."""

import shlex
import sys
from pathlib import Path

from series import play

ROUNDS = 200
PEER = shlex.join([sys.executable, str(Path(__file__).with_name("peer_bot.py")), "1000"])

for steps in (8 << doubling for doubling in range(12)):
    tally = play(sys.argv[1], steps, PEER, ROUNDS, seed=1)
    print(f"{steps} steps against the peer: {tally}", flush=True)
    if tally.score >= 0.9:
        break
