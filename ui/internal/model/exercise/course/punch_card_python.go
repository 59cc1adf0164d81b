package course

// This file has the Python of the exercise PunchCard.

const cardStarter = `
class PunchCard:
    def __init__(self, rows, cols, holes=()):
        pass

    def __repr__(self):
        """Return a text such as 'PunchCard(4, 8, [(0, 5), (1, 2)])', with the holes in reading order."""
        return 42

    def __str__(self):
        """Return a line for each row, with an O for a hole and a # for any other cell."""
        return 42

    def punch(self, row, col):
        """Make a hole, and return this card."""
        return 42

    def fill(self, row, col):
        """Take a hole away, and return this card."""
        return 42

    def issturdy(self):
        """Return whether every hole shares a side with at most one other, and only a corner with none."""
        return 42

    def __eq__(self, other):
        """Return whether the two cards have the same size and the same holes."""
        return 42

    def __add__(self, other):
        """Return a new card, with a hole wherever both cards have one."""
        return 42
`

const cardModel = `
class PunchCard:
    def __init__(self, rows, cols, holes=()):
        self.size = (rows, cols)
        self.holes = set(holes)
        assert min(self.size) >= 2 and all(map(self.has, holes)), 'invalid punch card'

    def has(self, cell):
        return all(0 <= at < length for at, length in zip(cell, self.size))

    def __repr__(self):
        return f'PunchCard({self.size[0]}, {self.size[1]}, {sorted(self.holes)})'

    def __str__(self):
        rows, cols = map(range, self.size)
        return '\n'.join(''.join('O' if (r, c) in self.holes else '#' for c in cols) for r in rows)

    def punch(self, row, col):
        assert self.has((row, col)), 'invalid position'
        assert (row, col) not in self.holes, f'card already punched at position {(row, col)}'
        self.holes.add((row, col))
        return self

    def fill(self, row, col):
        assert self.has((row, col)), 'invalid position'
        assert (row, col) in self.holes, f'card not punched at position {(row, col)}'
        self.holes.remove((row, col))
        return self

    def issturdy(self):
        for r, c in self.holes:
            sides = self.holes & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
            corners = self.holes & {(r + 1, c - 1), (r + 1, c + 1)}
            if len(sides) > 1 or corners:
                return False
        return True

    def __eq__(self, other):
        return self.size == other.size and self.holes == other.holes

    def __add__(self, other):
        assert self.size == other.size, 'punch cards are not the same size'
        return PunchCard(*self.size, self.holes & other.holes)
`
