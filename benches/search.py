"""Ultimate's search against OpenSpiel's MCTSBot, each on one thread: search.py PROGRAM."""

import json
import statistics
import subprocess
import sys
import time

import pyspiel
from peer import GAME, Position

ROUNDS = 200
PEER_SIMULATIONS = 1000


def peer(simulations: int, seed: int) -> pyspiel.MCTSBot:
    """With one random rollout, the solver on, and the exploration constant of its examples."""
    rollout = pyspiel.RandomRolloutEvaluator(1, seed)
    return pyspiel.MCTSBot(GAME, rollout, 2.0, simulations, 1000, True, seed, False)


class Ours:
    """The real program, asked through `analyze`. Its times include the asking."""

    def __init__(self, playouts: int, seed: int) -> None:
        words = f"analyze --variant ultimate --json --playouts {playouts} --seed {seed}".split()
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([sys.argv[1], *words], stdin=pipe, stdout=pipe, text=True)
        self.ask(Position())

    def ask(self, position: Position) -> tuple[str, int]:
        assert self.process.stdin and self.process.stdout
        print(*position.moves, file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        return answer["best"], answer["playouts"]

    def close(self) -> None:
        self.process.communicate()


def speeds() -> tuple[float, float]:
    """Iterations a second from the empty board, taking turns so that both meet the same load."""
    ours, our_rates, peer_rates = Ours(400_000, 1), [], []
    for seed in range(7):
        start = time.perf_counter()
        our_rates.append(ours.ask(Position())[1] / (time.perf_counter() - start))
        start = time.perf_counter()
        root = peer(50_000, seed).mcts_search(Position().state)
        peer_rates.append(root.explore_count / (time.perf_counter() - start))
    ours.close()
    return statistics.median(our_rates), statistics.median(peer_rates)


def peer_move(bot: pyspiel.MCTSBot, position: Position) -> str:
    """A free move gets two searches, one for the board and one for the square."""
    if not position.is_free():
        return f"{position.moves[-1][1]}{bot.step(position.state) + 1}"
    board = bot.step(position.state)
    return f"{board + 1}{bot.step(position.state.child(board)) + 1}"


def match(playouts: int) -> None:
    """After each round our playouts are set so that our total time stays under the peer's."""
    results, seconds = [], [0.0, 0.0]
    for number in range(ROUNDS):
        ours, bot, position = Ours(playouts, number), peer(PEER_SIMULATIONS, number), Position()
        spent = [0.0, 0.0]
        while not position.state.is_terminal():
            side, start = (len(position.moves) + number) % 2, time.perf_counter()
            move = peer_move(bot, position) if side else ours.ask(position)[0]
            spent[side] += time.perf_counter() - start
            position = position.after(move)
        ours.close()
        results.append(position.state.returns()[number % 2])
        seconds = [seconds[0] + spent[0], seconds[1] + spent[1]]
        playouts = int(playouts * (0.97 * spent[1] / spent[0]) ** 0.3)
    wins, ties, losses = (results.count(result) for result in (1, 0, -1))
    print(f"Score against the peer: {(wins + ties / 2) / ROUNDS:.1%} (target 85%)")
    print(f"  {wins} wins, {ties} ties, {losses} losses")
    print(f"  thinking: ours {seconds[0]:.0f} s, the peer {seconds[1]:.0f} s")


our_speed, peer_speed = speeds()
print(f"Iterations a second: ours {our_speed:,.0f}, the peer {peer_speed:,.0f}")
print(f"  {our_speed / peer_speed:.1f} times the peer (target 12)")
match(int(PEER_SIMULATIONS * our_speed / peer_speed / 2))
