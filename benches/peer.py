"""OpenSpiel's Ultimate in this game's notation. There, a free move is two actions."""

from collections.abc import Iterator

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")


class Position:
    """OpenSpiel's state, with the moves that led to it."""

    def __init__(self, state: pyspiel.State = None, moves: tuple[str, ...] = ()) -> None:
        self.state = state or GAME.new_initial_state()
        self.moves = moves

    def is_free(self) -> bool:
        """Whether the next action picks a board."""
        return "Choose" in self.state.action_to_string(self.state.legal_actions()[0])

    def legal_moves(self) -> Iterator[str]:
        for action in self.state.legal_actions():
            if self.is_free():
                for square in self.state.child(action).legal_actions():
                    yield f"{action + 1}{square + 1}"
            else:
                yield f"{self.moves[-1][1]}{action + 1}"

    def after(self, move: str) -> "Position":
        state = self.state.child(int(move[0]) - 1) if self.is_free() else self.state
        return Position(state.child(int(move[1]) - 1), (*self.moves, move))
