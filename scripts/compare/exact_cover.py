"""Rectangula as an exact cover problem, which is the form in which the general solvers get it.

The items are the cells, numbered in reading order. An option is the cells of one rectangle that one clue could
take. A solution is a set of options that covers each required item once, and no item twice. A rectangle holds
only its own clue, so to require a clue's cell is to require one rectangle for that clue.
"""

from typing import NamedTuple

ANY_AREA = "?"


class Problem(NamedTuple):
    items: int
    required: list[int]
    options: list[list[int]]

    def options_by_item(self):
        """Returns, for each item, the indexes of the options that cover it."""
        covering = [[] for _ in range(self.items)]
        for index, option in enumerate(self.options):
            for item in option:
                covering[item].append(index)
        return covering


def from_board(board):
    """Returns the problem for a list of rows, in which a cell is 0, an area or "?"."""
    cols = len(board[0])
    cells = [area for row in board for area in row]
    clues = [item for item, area in enumerate(cells) if area]

    options = []
    for clue in clues:
        row, col = divmod(clue, cols)
        for row_span, col_span in rectangles(board, row, col):
            options.append([r * cols + c for r in row_span for c in col_span])

    # Cells may stay bare only if the clues add up to less than the board.
    covers_all = ANY_AREA in cells or sum(cells) >= len(cells)
    required = list(range(len(cells))) if covers_all else clues
    return Problem(items=len(cells), required=required, options=options)


def rectangles(board, row, col):
    """Yields the rows and the columns, as ranges, of each rectangle that the clue at row and col could take."""
    area = board[row][col]
    max_width = len(board[0]) if area == ANY_AREA else area

    def is_free(r, col_span):
        return 0 <= r < len(board) and all(not board[r][c] or (r, c) == (row, col) for c in col_span)

    for col_span in spans_through(col, range(len(board[0])), max_width):
        width = len(col_span)
        if area != ANY_AREA and area % width != 0:
            continue
        if not is_free(row, col_span):
            continue

        top = bottom = row
        while is_free(top - 1, col_span):
            top -= 1
        while is_free(bottom + 1, col_span):
            bottom += 1

        for row_span in spans_through(row, range(top, bottom + 1), len(board)):
            if area in (ANY_AREA, len(row_span) * width):
                yield row_span, col_span


def spans_through(index, bounds, max_length):
    """Yields each range that holds index, lies within bounds and is no longer than max_length."""
    for start in range(max(bounds.start, index - max_length + 1), index + 1):
        for stop in range(index + 1, min(bounds.stop, start + max_length) + 1):
            yield range(start, stop)
