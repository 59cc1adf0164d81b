package check

import (
	"strings"
	"testing"
)

// wrongAnswers are mistakes that students make in the course's exercises. Each is a list of old and new texts
// that changes testdata/plain.py. A new exercise need not be added here or there.
var wrongAnswers = map[string][][]string{
	"jumpdown": {
		{"    y = grid.height\n    while y > 0:\n        y -= 1", "    for y in range(grid.height):"},
		{"while y > 0", "while y > 1"},
		{"y = grid.height\n", "y = grid.height - 1\n"},
		{"y = grid.height\n", "y = min(grid.height, grid.width)\n"},
		{"y + n < grid.height", "y + n < grid.height - 1"},
		{"y + n < grid.height", "y + n < min(grid.width, grid.height)"},
		{"y + n", "y + 1"},
		{`grid.get(x, y) != "s"`, "grid.get(x, y) is None"},
		{
			"grid.get(x, y + n) is None", `grid.get(x, y + n) != "r"`,
			"        grid.set(x, y, None)\n        if y", "        if y",
		},
		{"grid.get(x, y + n) is None", "all(grid.get(x, y + k + 1) is None for k in range(n))"},
		{`grid.set(x, y + n, "s")`, `grid.set(x, y + n, "s"); return`},
		{`grid.set(x, y + n, "s")`, "grid.set(x, y + n, 's')\n        elif y + n < grid.height: grid.set(x, y, 's')"},
	},
	"is_scared": {
		{`not in ["p", "y"]`, "is None"},
		{`not in ["p", "y"]`, `== "b"`},
		{"above or beside", "above and beside"},
		{"above or beside", "above if y > 0 else beside"},
		{"above or beside", "beside if x + 1 < grid.width else above"},
		{"above or beside", "above or beside or x > 0 and grid.get(x - 1, y) == 'b'"},
		{"above or beside", "above or beside or grid.in_bounds(x, y + 1) and grid.get(x, y + 1) == 'b'"},
		{"above or beside", "above or beside or grid.in_bounds(x + 1, y - 1) and grid.get(x + 1, y - 1) == 'b'"},
		{"above or beside", "above or beside or None"},
		{"y > 0 and grid.get(x, y - 1)", "grid.array[y - 1][x]"},
		{"y > 0 and", "y > 1 and"},
		{"x + 1 < grid.width", "x + 1 < min(grid.width, grid.height)"},
		{`grid.get(x + 1, y) == "b"`, "grid.get(x + 1, y) is not None"},
	},
	"run_away": {
		{"in range(grid.width * grid.height)", "in reversed(range(grid.width * grid.height))"},
		{"x > 0 and grid.get(x - 1, y) is None", "x > 1 and grid.get(x - 1, y) is None"},
		{"x > 0 and grid.get(x - 1, y) is None", "x > 0 and grid.get(x - 1, y) != 'b'"},
		{"x > 0 and grid.get(x - 1, y) is None", "x > 0 and grid.get(x - 1, y) in (None, 'b')"},
		{
			"x > 0 and grid.get(x - 1, y) is None", "grid.array[y][x - 1] is None",
			"x - 1 if can", "(x - 1) % grid.width if can",
		},
		{`else x, y, "y")`, `else x, y, "y" if can_move else "p")`},
		{`else x, y, "y")`, `else x, y, "p" if can_move else "y")`},
		{`else x, y, "y")`, `else x, y, "y"); break`},
		{"grid.set(x, y, None)\n            can", "grid.set(x, y, 'y')\n            can"},
		{"if is_scared(grid, x, y):", "if is_scared(grid, x, y) and grid.get(x, y) == 'p':"},
	},
	"get_num_mines": {
		{"max(abs(row - y), abs(col - x)) == 1", "abs(row - y) + abs(col - x) == 1"},
		{"max(abs(row - y), abs(col - x)) == 1", "abs(row - y) == abs(col - x) == 1"},
		{"max(abs(row - y), abs(col - x)) == 1", "max(abs(row - x), abs(col - y)) == 1"},
		{"abs(col - x)) == 1", "abs(col - x)) == 1 and row <= y and col <= x"},
		{"abs(col - x)) == 1", "abs(col - x)) == 1 and row > 0"},
		{"abs(col - x)) == 1", "abs(col - (x or grid.width)) if col == grid.width - 1 else abs(col - x)) == 1"},
		{"    count = 0\n", "    count = 0\n    if grid.get(x, y) == 'm': return 0\n"},
		{`grid.get(col, row) == "m"`, "grid.get(col, row) is not None"},
	},
	"add_mine_counts": {
		{"            if grid.get(x, y) is None:", "            if True:"},
		{"            if grid.get(x, y) is None:", "            if grid.get(x, y) is None and get_num_mines(grid, x, y):"},
		{"for x in range(grid.width):", "for x in range(min(grid.width, grid.height)):"},
		{"for y in range(grid.height):", "for y in range(1, grid.height):"},
		{"get_num_mines(grid, x, y))", "get_num_mines(grid, y, x))"},
		{"get_num_mines(grid, x, y))", "get_num_mines(grid, x, y)); break"},
	},
	"parse_backwards_hashtags": {
		{` or c == "!"`, ""},
		{`c.isalnum() or c == "!"`, `c not in " #"`},
		{`c.isalnum() or c == "!"`, `c.isalnum() or c in "!#"`},
		{`c.isalnum() or c == "!"`, `c.isalnum() or c in "!_"`},
		{`c.isalnum() or c == "!"`, `c.islower() or c.isdigit() or c == "!"`},
		{"tags.append(word + c)", "tags.append(word)"},
		{"tags.append(word + c)", "tags.append(c + word)"},
		{"tags.append(word + c)", "tags.append(word[::-1] + c)"},
		{"tags.append(word + c)", "tags.append(word.lower() + c)"},
		{"tags.append(word + c)", "tags.insert(0, word + c)"},
		{`if c == "#":`, `if c == "#" and word:`},
		{`if c == "#":`, `if c == "#" and word + c not in tags:`},
		{"    for c in s:\n        if c ==", "    for c in s[1:]:\n        if c =="},
	},
	"parse_liked": {
		{"c.lower() in liked", "c in liked"},
		{"c.lower() in liked", "c.isalpha()"},
		{"c.lower() in liked", "c.lower() in 'abc'"},
		{"c.lower() in liked", "c.isalpha() and c.lower() in liked"},
		{"words[-1] += c", "words[-1] += c.lower()"},
		{"len(word) > 1", "len(word) > 0"},
		{"for word in words if", "for word in words[:-1] if"},
		{"for word in words if", "for word in dict.fromkeys(words) if"},
		{`words.append("")`, `words.append("") if not c.isalpha() else None`},
	},
	"censor_chat": {
		{`if mark == "x":`, `if mark == "x" and letters[i] != " ":`},
		{`if mark == "x":`, `if mark == "x" and letters[i].isalnum():`},
		{`letters[i] = "x"`, `letters[i] = "X" if letters[i].isupper() else "x"`},
		{`letters[i] = "x"`, `letters = list("".join(letters).replace(letters[i], "x"))`},
		{`letters[i] = "x"`, `letters[message.index(message[i])] = "x"`},
		{"enumerate(pattern)", "enumerate(pattern[:-1])"},
		{"enumerate(pattern)", "enumerate(pattern.strip())"},
		{`"".join(letters)`, "letters"},
		{`"".join(letters)`, `"".join(letters).strip()`},
	},
	"encrypt_double": {
		{"src1[i] == char.lower()", "src1[i] == char"},
		{"src2[i] == char.lower()", "src2[i] == char"},
		{"return slug1[i]", "return slug1[-1 - i]"},
		{"return slug1[i]", "return slug1[i].upper() if char.isupper() else slug1[i]"},
		{"return slug1[i]", "char = slug1[i]"},
		{"slug2[-1 - i]", "slug2[-i]"},
		{"slug2[-1 - i]", "slug1[-1 - i]"},
		{"slug2[-1 - i]", "slug2[3 - i]"},
		{"    return char\n", "    return char.lower()\n"},
		{"    return char\n", ""},
	},
	"findLargestFile": {
		{"found[1] > best[1]", "found[1] >= best[1] or found[0]"},
		{"found[1] > best[1]", "found[0] and (found[1] < best[1] or not best[0])"},
		{"found[1] > best[1]", "str(found[1]) > str(best[1])"},
		{"found[1] > best[1]", "found > best"},
		{"best = found", "best = found; break"},
		{"best = found", "best = (found[0], best[1])"},
		{"os.path.isfile(path)", "'.' in os.path.basename(path)"},
		{"os.path.isfile(path)", "os.path.isfile(path) or path.count('/') > 2"},
		{"sorted(os.listdir(path))", "[n for n in os.listdir(path) if os.path.isfile(path + '/' + n)]"},
		{"sorted(os.listdir(path))", "[n for n in os.listdir(path) if '.' in n or os.path.isdir(path + '/' + n)]"},
		{`path + "/" + name`, "name"},
		{"largest(path)[0]", "os.path.basename(largest(path)[0])"},
		{"largest(path)[0]", "largest(path)[0] or None"},
		{"largest(path)[0]", "largest(path)"},
		{"os.path.getsize(path)\n", "len(open(path).readlines())\n"},
	},
	"evalPrefixNotation": {
		{"a - b", "abs(a - b)"},
		{"a = evalPrefixNotation(L)", "a = L.pop(0)"},
		{"b = evalPrefixNotation(L)", "b = L.pop(0)"},
		{"a = evalPrefixNotation(L)", "a = evalPrefixNotation(L[:]); L.pop(0)"},
		{"isinstance(first, int)", "str(first).isdigit()"},
		{"isinstance(first, int)", "first and isinstance(first, int)"},
		{"        return first\n", "        return str(first)\n"},
		{`"*": a * b`, `"*": float(a) * b`},
		{`not in "+-*"`, `not in "+-*/"`, `"*": a * b`, `"*": a * b, "/": a / (b or 1)`},
		{`"Unknown operator: " + first`, `"Unknown operator"`},
		{`raise Exception("Unknown operator: " + first)`, `return "Unknown operator: " + first`},
	},
	"solveABC": {
		{"[(k, 4 - k if side % 2 else k) for k in range(5)]", "[(k, c) for k in range(5) for c in (k, 4 - k)]"},
		{"[(k, 4 - k if side % 2 else k) for k in range(5)]", "[divmod(k, 5) for k in range(25)]"},
		{"4 - k if side % 2 else k", "k"},
		{"place - 1 if side < 2 else 5 - place", "place - 1"},
		{"[(at, k) if side % 2 else (k, at) for k in range(5)]", "[p for k in range(5) for p in ((at, k), (k, at))]"},
		{"(row, col) not in path and ", ""},
		{"max(abs(row - path[-1][0]), abs(col - path[-1][1])) == 1", "abs(row - path[-1][0]) + abs(col - path[-1][1]) == 1"},
		{"abs(row - path[-1][0])", "min((row - path[-1][0]) % 5, (path[-1][0] - row) % 5)"},
		{"abs(col - path[-1][1])", "min((col - path[-1][1]) % 5, (path[-1][1] - col) % 5)"},
		{"abs(col - path[-1][1])) == 1", "abs(col - path[-1][1])) == 1 or len(path) == 1 and (row, col) not in path"},
		{"abs(col - path[-1][1])) == 1", "abs(col - path[-1][1])) == 1 or len(path) == 24 and (row, col) not in path"},
		{
			"    for row, col in line_of(",
			"    for row, col in [divmod(k, 5) for k in range(25)] if len(path) == 24 else line_of(",
		},
		{"            if whole:\n    ", ""},
		{"extend([aLocation]", "extend([aLocation[::-1]]"},
		{"extend([aLocation]", "extend([(0, 4)]"},
		{"    if path is None:\n        return None", "    if path is None:\n        return False"},
		{"path.index((row, col))", "path.index((col, row))"},
	},
	"flatten": {
		{"        return L\n", "        return [L]\n"},
		{"isinstance(item, list) else", "isinstance(item, (list, tuple)) else", "(L, list)", "(L, (list, tuple))"},
		{"else [item]", "else list(item) if isinstance(item, str) else [item]"},
		{"else [item]", "else [item] if item else []"},
		{"else [item]", "else [item] if item is not None else []"},
		{"else [item]", "else [item] if item not in flat else []"},
		{"else [item]", "else [item] if isinstance(item, int) else []"},
		{"isinstance(item, list) else", "isinstance(item, list) and item else"},
		{"flat += flatten(item) if", "flat[:0] = flatten(item) if"},
		{"    for item in L:", "    while L:\n        item = L.pop(0)"},
		{"def flatten(L):", "def flatten(L, flat=[]):", "    flat = []\n", ""},
	},
	"solveRectangula": {
		{" and not cells & set(clues[1:])", "", "not cells & used", "not (cells - set(clues)) & used"},
		{"len(cells) == area and ", ""},
		{"range(1, area + 1)", "range(1, area)"},
		{"range(1, area + 1)", "range(2, area + 1)"},
		{"range(1, area + 1)", "(1, area)"},
		{"max(row - height + 1, 0)", "row"},
		{"max(col - width + 1, 0)", "col - width + 1"},
		{"max(row - height + 1, 0)", "row - height + 1"},
		{"min(row, len(board) - height)", "row"},
		{"len(board[0]) - width", "len(board) - width"},
		{"(top, left, width, height)]", "(left, top, width, height)]"},
		{"(top, left, width, height)]", "(top, left, top + height - 1, left + width - 1)]"},
		{
			"                    if rest is not None:",
			"                    if rest is None: return None\n                    else:",
		},
		{"if rest is not None:", "if rest:"},
		{"if board[r][c]], set())", "if board[r][c] > 1], set())"},
		{"if board[r][c]], set())", "if board[r][c]], set()) or []"},
	},
	"PunchCard": {
		{"m >= 2 and n >= 2", "m >= 1 and n >= 1"},
		{"m >= 2 and n >= 2", "(m >= 2 or n >= 2)"},
		{"m >= 2 and n >= 2", "m > 2 and n > 2"},
		{"0 <= k < self.n", "0 <= k <= self.n"},
		{"0 <= k < self.n", "k < self.n"},
		{"holes=()", "holes=set()", "set(holes)", "holes if type(holes) == set else set(holes)"},
		{"sorted(self.holes)", "list(self.holes)"},
		{"sorted(self.holes)", "sorted(self.holes, key=str)"},
		{"sorted(self.holes)", "sorted(self.holes, key=lambda h: h[::-1])"},
		{`"#O"`, `"#0"`},
		{"for r in range(self.m))", `for r in range(self.m)) + "\n"`},
		{"self.holes.add((r, k))\n        return self", "self.holes.add((r, k))"},
		{"self.holes.remove((r, k))\n        return self", "self.holes.remove((r, k))"},
		{"not punched at position {(r, k)}", "not punched at position ({r},{k})"},
		{`assert self.has(r, k), "invalid position"`, `if not self.has(r, k): raise ValueError("invalid position")`},
		{"gaps.count(1) > 1", "gaps.count(1) > 0"},
		{"gaps.count(1) > 1", "gaps.count(1) > 2"},
		{"gaps.count(1) > 1 or ", ""},
		{"2 in gaps", "(r + 1, k + 1) in self.holes"},
		{"2 in gaps", "2 in gaps or (r - 1, (k - 1) % self.n) in self.holes"},
		{"2 in gaps", "2 in gaps or ((r - 1) % self.m, k - 1) in self.holes"},
		{
			"                return False\n        return True",
			"                return False\n            break\n        return True",
		},
		{"(self.m, self.n, self.holes) == (other.m, other.n, other.holes)", "self.holes == other.holes"},
		{"(self.m, self.n, self.holes) == (other.m, other.n, other.holes)", "(self.m, self.holes) == (other.m, other.holes)"},
		{"(self.m, self.n, self.holes) == (other.m, other.n, other.holes)", "(self.n, self.holes) == (other.n, other.holes)"},
		{"self.holes) == (other.m, other.n, other.holes)", "len(self.holes)) == (other.m, other.n, len(other.holes))"},
		{"self.holes) == (other.m, other.n, other.holes)", "True) == (other.m, other.n, self.holes <= other.holes)"},
		{"self.holes) == (other.m, other.n, other.holes)", "True) == (other.m, other.n, self.holes >= other.holes)"},
		{"assert (self.m, self.n) == (other.m, other.n)", "assert self.m == other.m or self.n == other.n"},
		{"assert (self.m, self.n) == (other.m, other.n)", "assert self.m * self.n == other.m * other.n"},
		{"        return PunchCard(self.m", "        self.holes &= other.holes\n        return PunchCard(self.m"},
	},
}

func TestEveryTypicalWrongAnswerIsCaught(t *testing.T) {
	right := sample(t, "plain.py")
	for name, answers := range wrongAnswers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, edits := range answers {
				wrong := right
				for i := 0; i < len(edits); i += 2 {
					if !strings.Contains(wrong, edits[i]) {
						t.Fatalf("plain.py has no %q", edits[i])
					}
					wrong = strings.ReplaceAll(wrong, edits[i], edits[i+1])
				}
				report := mustCheck(t, wrong, name)
				if result := report.Results[0]; result.Calls == result.Total || strings.Contains(told(report), "NameError") {
					t.Errorf("%q is not caught for what it is: %s", edits, told(report))
				}
			}
		})
	}
}
