"""The two classes that solveABC must make subclasses of."""

from __future__ import annotations

from typing import Any, Iterable


class State:
    """A position in a puzzle. Two states are equal if their attributes are."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, State) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(repr(vars(self)))

    def __repr__(self) -> str:
        attributes = ", ".join(f"{name}={value!r}" for name, value in vars(self).items())
        return f"{type(self).__name__}({attributes})"


class BacktrackingPuzzleSolver:
    """A search that tries each move in turn, and takes it back if it leads nowhere.

    A subclass sets self.startState and self.startArgs, and defines the first four methods.
    """

    startState: State
    startArgs: object = None

    def stateSatisfiesConstraints(self, state: State) -> bool:
        """Returns whether a state keeps to the rules, though it may be unfinished."""
        raise NotImplementedError("the subclass must define stateSatisfiesConstraints")

    def isSolutionState(self, state: State) -> bool:
        """Returns whether a state is finished."""
        raise NotImplementedError("the subclass must define isSolutionState")

    def getLegalMoves(self, state: State) -> Iterable[Any]:
        """Returns the moves to try from a state."""
        raise NotImplementedError("the subclass must define getLegalMoves")

    def doMove(self, state: State, move: Any) -> State:
        """Returns a new state with the move made, and leaves the old state as it was."""
        raise NotImplementedError("the subclass must define doMove")

    def solve(self, checkConstraints: bool = True, printReport: bool = False) -> tuple[list[Any], State | None]:
        """Returns the moves and the solved state. The state is None if there is no solution."""
        self.checkConstraints = checkConstraints
        self.moves: list[Any] = []
        self.states: set[State] = set()
        self.solutionState = self.solveFromState(self.startState)
        if printReport:
            print(f"{type(self).__name__} saw {len(self.states)} states from {self.startArgs}: {self.solutionState}")
        return self.moves, self.solutionState

    def solveFromState(self, state: State) -> State | None:
        if state in self.states:
            return None
        self.states.add(state)
        if self.isSolutionState(state):
            return state
        for move in self.getLegalMoves(state):
            child = self.doMove(state, move)
            if self.checkConstraints and not self.stateSatisfiesConstraints(child):
                continue
            self.moves.append(move)
            solved = self.solveFromState(child)
            if solved is not None:
                return solved
            self.moves.pop()
        return None
