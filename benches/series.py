"""Plays Ultimate through `tic-tac-toe match`, and gives each side's processor time. Linux only."""

import json
import os
import subprocess
from dataclasses import astuple, dataclass
from pathlib import Path


@dataclass
class Tally:
    """Results are ours. Times are in seconds of processor time."""

    wins: int = 0
    ties: int = 0
    losses: int = 0
    our_time: float = 0
    their_time: float = 0
    our_moves: int = 0
    their_moves: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @property
    def rounds(self) -> int:
        return self.wins + self.ties + self.losses

    @property
    def score(self) -> float:
        return (self.wins + self.ties / 2) / self.rounds

    @property
    def share(self) -> float:
        return self.our_time / self.their_time

    def __str__(self) -> str:
        ours, theirs = self.our_time / self.our_moves, self.their_time / self.their_moves
        return (
            f"{self.score:.1%} ({self.wins} won, {self.ties} tied, {self.losses} lost) "
            f"in {self.share:.4f} of its time ({ours * 1000:.2f} ms a move to {theirs * 1000:.0f})"
        )


def play(program: str, steps: int | None, bot: str, rounds: int, seed: int) -> Tally:
    """Expert, with `steps` if given, against a command, from paired openings of four moves."""
    words = f"match --variant ultimate --json --openings 4 --rounds {rounds} --seed {seed}".split()
    words += ["--timeout", "3600", *(["--playouts", str(steps)] if steps else []), "expert", bot]
    with subprocess.Popen([program, *words], stdout=subprocess.PIPE) as referee:
        assert referee.stdout
        report = json.load(referee.stdout)
        # Until it is reaped, the kernel keeps its own time apart from its children's. Its own
        # includes starting and refereeing, which count against us.
        os.waitid(os.P_PID, referee.pid, os.WEXITED | os.WNOWAIT)
        fields = Path(f"/proc/{referee.pid}/stat").read_text().rpartition(")")[2].split()
    user, system, bot_user, bot_system = (int(n) / os.sysconf("SC_CLK_TCK") for n in fields[11:15])
    assert not report["forfeits"], report["forfeits"]
    return Tally(
        report["wins"],
        report["ties"],
        report["losses"],
        user + system,
        bot_user + bot_system,
        *(player["moves"] for player in report["players"]),
    )
