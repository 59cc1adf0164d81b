package notation_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"puzzlebench/solvers/rectangula/internal/boardtest"
	"puzzlebench/solvers/rectangula/internal/notation"
)

// Two small puzzles, and the ways in which the tests below write them.
const (
	first        = "4x3:3b3a4c2b"
	firstRows    = "3 . . 3\n. 4 . .\n. 2 . .\n"
	firstList    = "[[3,0,0,3],[0,4,0,0],[0,2,0,0]]"
	firstLink    = "https://puzz.link/p?shikaku/4/3/3h3g4i2h"
	firstTriples = "0 0 3\n0 3 3\n1 1 4\n2 1 2\n"
	firstPzpr    = "pzprv3\nshikaku\n3\n4\n" + firstRows + "0 0 0\n0 0 0\n0 0 0\n0 0 0 0\n0 0 0 0\n"
	second       = "4x2:4f4"
	secondRows   = "4 . . .\n. . . 4\n"
	both         = first + " " + second
	square       = "3x3:3c3c3"
)

// found lists the puzzles in a text as game IDs, each after its title if titled is set.
func found(text string, titled bool) string {
	var list []string
	for p := range notation.Find(text, true) {
		game, err := p.Parse()
		if err != nil {
			return err.Error()
		}
		id, _ := notation.GameID(game.Board)
		id = cmp.Or(id, notation.Python(game.Board))
		if titled {
			id = game.Title + "=" + id
		}
		list = append(list, id)
	}
	return strings.Join(list, " ")
}

var findTests = []struct{ text, want string }{
	// Text around a puzzle
	{"Hi all,\n\nsee https://example.org/a?b=c/d\nand this.\nIt is 4x3: easy.\n\n" + firstRows + "\nBye", first},
	{"2026\n\nTitle\n=====\n\n```text\n" + firstRows + "```\n---\n", first},
	{"> 3 . . 3\n> . 4 . .\n> . 2 . .", first},
	{"Try [this](" + firstLink + ").", first},
	{"[" + firstLink + "](" + firstLink + ")", first},
	{"**" + firstLink + "**", first},
	{"Is `" + first + "` hard?", first},
	{"Try " + first + "!", first},
	{"これ「" + firstLink + "」。", first},
	{"https://puzz.link/p?shikaku/4/3/3h3g4i2.", first},
	{firstLink + " and " + second, both},
	{"Source: " + firstLink + "\n" + firstRows, first},
	{"# like " + second + "\n" + firstRows, first},
	{firstRows + "\nSolution:\n1 1 1 2\n3 3 . 2\n3 3 4 2\n", first},
	{firstRows + "\n1 2 2 3\n1 2 2 3\n1 4 4 3\n", first},
	{firstRows + "\n3 4 4 3\n3 4 4 3\n3 2 2 3\n", first},
	{firstRows + "\nA B B C\nA B B C\nA D D C\n", first},
	{firstRows + "\nAnswer\n0 0 2 0\n0 1 1 2\n", first},
	{"3 . . 3  <- start here\n. 4 . . # or here?\n. 2 . . (stuck)\n", first},
	{"Here it is: 3 . . 3\n. 4 . .\n. 2 . .  ← ?", first},
	{"Help please: [code]3 . . 3\n. 4 . .\n. 2 . .[/code]", first},
	{"Row 1: 3 . . 3\n\nRow 2: . 4 . .\n\nRow 3: . 2 . .", first},
	{"Row 1: 3 . . 3\nRow 2: . 4 . .\nRow 3: . 2 . .", first},

	// Several grids
	{firstRows + "\n" + secondRows, both},
	{firstRows + "---\n" + secondRows, both},
	{"3 4\n" + firstRows + "2 4\n" + secondRows, both},
	{"2\n3 4\n" + firstRows + "2 4\n" + secondRows, both},
	{"3\n4\n" + firstRows + "\n2\n4\n" + secondRows, both},
	{"1.\n" + firstRows + "\n2.\n" + secondRows, both},
	{"1.\n3\t\t\t3\n\t4\t\t\n\t2\t\t\n\n2.\n2 4\n" + secondRows, both},
	{"3,,,3\n,4,,\n,2,,\n,,,\n4,,,\n,,,4\n", both},
	{"3,,\n,4,\n,2,\n,3,\n3,,\n3,,\n3,,", "3x7:3c4b2b3a3b3b3b"},
	{"3\n4\n3 . . 3\n. 4 . .\n\n. 2 . .\n", first},
	{"One,,,\n3,,,3\n,4,,\n,2,,\n,,,\nTwo,,,\n4,,,\n,,,4\n", both},
	{"3 . . 3\n\n. 4 . .\n\n. 2 . .\n", first},
	{"3 . . 3\n\n. 4 . .\n\n. 2 . .\n\n\n\n4 . . .\n\n. . . 4", both},
	{"3 . . 3\n. 4 . .\n\n. 2 . .\n", first},
	{"8 . . .\n. . 4 .\n\n. . . .\n. . . 4\n", "4x4:8e4h4"},
	{"3 4\n3 . . 3\n\n. 4 . .\n. 2 . .\n", first},
	{"3 . . 3\n# the middle\n. 4 . .\n. 2 . .\n", first},
	{"1 2\n. 1\n\n1 2\n. 1", "2x1:a1 2x1:a1"},
	{firstPzpr + "info:{\n \"a\": \"" + second + "\"\n}\n" + firstPzpr, first + " " + first},
	{saveFile(1) + saveFile(1), sampleID + " " + sampleID},

	// Headers
	{"4x3\n\n" + firstRows, first},
	{"4\n3\n\n" + firstRows, first},
	{"3\n3 . .\n. 3 .\n. . 3", square},
	{"  0 1 2 3\n0 3 . . 3\n1 . 4 . .\n2 . 2 . .", first},
	{"0 1 2 3 4\n1 3 0 0 3\n2 0 4 0 0\n3 0 2 0 0", first},
	{"1 2 3 4\n" + firstRows, first},
	{"A B C D\n" + firstRows, first},
	{"1: 3 . . 3\n2: . 4 . .\n3: . 2 . .", first},
	{"```\n  | 1 2 3 4\n--+--------\nA | 3 . . 3\nB | . 4 . .\nC | . 2 . .\n```", first},
	{"3 3 . . 3\n2 . 4 . .\n1 . 2 . .\n  a b c d", first},
	{"  1234\n1 3..3\n2 .4..\n3 .2..", first},
	{"| |A|B|C|D|\n|-|-|-|-|-|\n|1|3| | |3|\n|2| |4| | |\n|3| |2| | |", first},
	{"\"\",\"c1\",\"c2\",\"c3\",\"c4\"\n\"r1\",3.0,,,3.0\n\"r2\",,4.0,,\n\"r3\",,2.0,,", first},
	{"row,A,B,C,D\n1,3,,,3\n2,,4,,\n3,,2,,", first},
	{"\t1\t2\t3\t4\n1\t3\t\t\t3\n2\t\t4\t\t\n3\t\t2\t\t", first},
	{"Title,,,,,\n,,,,,\n,A,B,C,D,\n1.0,3,,,3,\n,,,,,\n2.0,,4,,,\n3.0,,2,,,", first},
	{"| | | | |\n|:-:|:-:|:-:|:-:|\n|3| | |3|\n| |4| | |\n| |2| | |", first},
	{"| | | | |\n|-|-|-|-|\n|3| | |3|\n| |4| | |\n| |2| | |", first},
	{"| | 2 |\n|---|---|\n| 3 | |", "2x2:a2_3a"},
	{"3 1\n100\n  4\n  .", "1x3:100_4a"},
	{"1 2 3\n. . .", "3x2:1_2_3c"},

	// Cells
	{strings.ReplaceAll(firstRows, ".", "--"), first},
	{strings.ReplaceAll(firstRows, ".", "#"), first},
	{strings.ReplaceAll(firstRows, ".", "-1"), first},
	{"3xx3\nx4xx\nx2xx", first},
	{"３・・３\n・４・・\n・２・・", first},
	{"[3, 0, 0, 3]\n[0, 4, 0, 0]\n[0, 2, 0, 0]", first},

	// JSON and Python
	{`{"level": {"solution": [[1,1],[2,2]], "g": ` + firstList + `}}`, first},
	{`{"puzzles": [{"grid": ["3..3", ".4..", ".2.."]}, {"problem": "2 4\n4 - - -\n- - - 4"}]}`, both},
	{"[\n  \"" + first + "\",\n  \"" + second + "\"\n]", both},
	{"[" + firstList + ", [[4,0,0,0],[0,0,0,4]]]", both},
	{"{\"puzzle\": \"" + first + "\"}\n{\"puzzle\": \"" + second + "\"}", both},
	{`{"width": 4, "height": 3, "task": "3b3a4c2b"}`, first},
	{`{"width": 4, "height": 3, "cells": [3,0,0,3,0,4,0,0,0,2,0,0]}`, first},
	{`{"rows": 2, "cols": 4, "clues": [{"row": 0, "col": 0, "value": 4}, {"row": 1, "col": 3, "value": 4}]}`, second},
	{`{"title": "\ud83d\ude00", "url": "` + strings.ReplaceAll(firstLink, "/", `\/`) + `"}`, first},
	{"def main():\n    show('a', x)\n    board = " + firstList, first},
	{"import numpy as np\nb = np.array(" + firstList + ")\nprint(b)", first},
	{"[[3 0 0 3]\n [0 4 0 0]\n [0 2 0 0]]", first},
	{"[['4' '0' '0' '0']\n ['0' '0' '0' '4']]", second},
	{"a = [\n  [3,0,0,3],  # top\n  [0,4,0,0],\n  [0,2,0,0],\n]\nsolution = [[1,1],[2,2]]", first},
	{"name,puzzle\n\"a, b\",\"" + firstList + "\"\nc," + second, both},

	// Labels that count from 0, which a small board has room for as clues
	{"0 . . 6\n1 . . .", "3x2:b6c"},
	{"1.\n0,,12,,\n1,,,,\n2,,,,", "4x3:a12j"},
	{"0 1 2\n4 . 2\n. . .", "3x2:4a2c"},
	{",0,1,2,3\n0,,,,2\n1,,7,,", "4x2:c2a7b"},
	{"0 0 0 6\n1 0 0 0", "3x2:b6c"},

	// Sizes and labels over clues that do not add up
	{"A B C\n. 7 .\n. . .", "3x2:a7d"},
	{"3;3;\n;7;\n;;\n;;3", "3x3:a7f3"},
	{"3 2\n1 2\n. 4\n. .\n? .", `[[0, 4], [0, 0], ["?", 0]]`},
	{"3 2\n1 0 5\n2 1 2", "2x3:b5b2"},
	{"Shikaku(2, 2, [(0, 0, 3), (0, 1, 2)])", "2x2:3_2b"},

	// A blank line inside a grid, one half of which adds up
	{"1 2 3\n. . 3\n. . .\n\n. . .\n5 . 4", "3x4:b3f5a4"},
	{"0 . . 6\n1 . . .\n\n2 . . .\n3 6 . .", "3x4:b6f6b"},
	{"4 2\n2 .\n\n. 4\n. .\n. 3", "2x4:2b4c3"},
	{"3 4\n0 0 3\n0 3 ?\n\n1 1 4\n2 1 2", `[[3, 0, 0, "?"], [0, 4, 0, 0], [0, 2, 0, 0]]`},
	{"2\t4\t\t\n\t4\t\t\n\n\t\t\t4", "4x2:a4e4"},

	// Rows of a spreadsheet that look like a title, a size or a gap
	{"1.\n\t\t10\t\t\n\t\t\t\t", "5x2:b10g"},
	{"4|\n|", "2x2:4c"},
	{"2\n2\n\t\n2\t3", "2x2:b2_3"},
	{"3,,\n4,6,\n5,,2", "3x3:3b4_6a5a2"},
	{"3,,\n,,9\n,,\n,,\n3,,\n,?,", `[[3, 0, 0], [0, 0, 9], [0, 0, 0], [0, 0, 0], [3, 0, 0], [0, "?", 0]]`},
	{"4,\n,\n,\n?,2", `[[4, 0], [0, 0], [0, 0], ["?", 2]]`},
	{second + "\n\n\t\t\n6\t\t", second + " 3x2:c6b"},

	// Sizes with the width first, and no gap between the grids
	{"4 3\n" + firstRows + "3 2\n2 . 4\n. . .", first + " 3x2:2a4c"},

	// Tatham's drawing of clues that do not add up, with no walls to show how wide a cell is
	{"+--------+\n|        |\n|        |\n| 3      |\n+--------+", "3x2:c3b"},
	{"+--------------+\n|       6      |\n|              |\n|              |\n+--------------+", "5x2:b6g"},

	// Another puzzle's name under a key that does not name the kind
	{`{"author": "Sudoku Sam", "source": "sudoku.com", "grid": ` + firstList + "}", first},

	// Triples
	{"rows=2 cols=3\n0 0 2\n2 1 4", "3x2:2d4"},
	{second + "\n\n2 2\nrow col area\n1 1 5", second + " 2x2:c5"},
	{"3 4\n" + firstTriples, first},
	{"4 3\n4\n" + firstTriples, first},
	{"3\n0 0 3\n1 1 3\n2 2 3", square},
	{"3 3\n0,0,3\n1,1,3\n2,2,3", square},
	{"3 4\n1 1 3\n1 4 3\n2 2 4\n3 2 2", first},
	{"row,col,area\n0,0,3\n1,1,3\n2,2,3", square},
	{"0 0 3\n1 1 3\n2 2 3", square},
	{"area,row,col\n4,0,0\n4,1,3", second},
	{"area,row,col\n4,0,0,\n,,\n4,1,3,", second},
	{"x,y,area\n0,0,4\n3,1,4", second},
	{"x,y,area\n2 4\n0,0,4\n3,1,4", second},
	{"3 4\nrow,col,area\n1,1,3\n1,4,3\n2,2,4\n3,2,2", first},
	{"clues = {(0, 0): 4, (1, 3): 4}", second},
	{"Shikaku(2, 4, [(0, 0, 4), (1, 3, 4)])", second},
	{"width = 4\nheight = 2\nclues = [(0, 0, 4), (1, 3, 4)]", second},
	{`{"size": [2, 4], "clues": [[0, 0, 4], [1, 3, 4]]}`, second},
	{"[[3, 0, 3], [0, 0, 3], [0, 0, 0]]", "3x3:3a3b3c"},

	// The cells of a game ID
	{"var task = '3c3c3';", square},
	{"4x3\n3b3a4c2b", first},

	// Puzzles among other numbers
	{"STEPS = [[0, 1], [1, 0]]\nPUZZLE = " + firstList + "\nKNIGHT = [[1, 2], [-1, 2]]", first},
	{`{"colours": [[255, 0], [0, 255]], "level": ` + firstList + `}`, first},
	{"I like sudoku more, but I am stuck on this:\n" + firstRows, first},
	{"Sudoku Club\nThis week's Shikaku\n" + firstRows, first},
	{"Sudoku\n" + first, first},
	{"import sys\ntext = \"\"\"\n" + firstRows + "\"\"\"\nprint(text)", first},

	// Impossible boards
	{"2 2\n2 2", "2x2:2_2_2_2"},
	{"Monday\n[[2, 2], [2, 2]]\nTuesday\n[[3, 0], [0, 2]]", "2x2:2_2_2_2 2x2:3b2"},
	{"Monday\nmy_board = [[2, 2], [2, 2]]", "2x2:2_2_2_2"},
	{`{"grid": [[2, 2], [2, 2]]}`, "2x2:2_2_2_2"},
	{"import hw\nimport sys\nhw.solveRectangula([[0, 9, 0]])", "3x1:a9a"},
	{"Hi all,\nI am stuck.\n9 .\n. 2\nThanks,\nAnn", "2x2:9b2"},
	{"Hi all,\nI am stuck.\n30 0 0\n0 3 0\n0 0 3", "3x3:30c3c3"},
	{"import hw\nimport sys\np = [[4, 0, 0], [0, 3, 0], [0, 0, 3]]", "3x3:4c3c3"},
	{"5 . .", "3x1:5b"},
	{"1 4\n15 17 19 21", "4x1:15_17_19_21"},
	{"40\n04", "2x2:4b4"},

	// janko.at
	{"begin\npuzzle sikaku\nsize 3\nproblem\n3 - -\n- 3 -\n- - 3\nsolution\n1 1 1\n2 2 2\n3 3 3\nend", square},
	{"[setup]\npuzzle shikaku\n[problem]\n" + firstRows + "[moves]\n1;2\n[end]\n" + second, both},

	// Drawings
	{"+-----------+\n| 3|     | 3|\n|  |     |  |\n|  | 4   |  |\n|  +-----+  |\n|  | 2   |  |\n+--+-----+--+", first},
	{"+-----------+\n|12         |\n|           |\n|           |\n|           |\n|           |\n+-----------+", "4x3:12k"},
	{"+---+---+\n| 2 |   |\n+---+---+\n|   | 2 |\n+---+---+", "2x2:2b2"},
	{"+-----+\n\n| 2   |\n\n+-----+\n\n", "2x1:2a"},
	{"+----+---+\n| 2  |   |\n|    | 2 |\n+----+---+", "2x2:2b2"},
	{"+---------+\n| 3 . . 3 |\n| . 4 . . |\n| . 2 . . |\n+---------+", first},
	{"┌───────┐\n│ 2 ═ · │\n│ ║     │\n│ ·   · │\n└───────┘", "2x2:2c"},

	// Links
	{"https://puzz.link/p?shikaku/v:/b/4/3/3h3g4i2h", first},
	{"https://puzz.link/p?shikaku/1/1/$00001", "1x1:77777"},
	{"https://example.org/url?q=https%3A%2F%2Fpuzz.link%2Fp%3Fshikaku%2F4%2F3%2F3h3g4i2h&sa=D", first},
	{"https://web.archive.org/web/2020/" + firstLink, first},
	{"https://puzz.link/p?type=player&pzprv3/shikaku/1/2/2%20.%20/0%20//", "2x1:2a"},
	{"http://example.org/shikaku.html?pzpr=/4/3/3h3g4i2h", first},
	{"http://example.org/shikaku.html?problem=2/4/4_._._._/._._._4_/", second},
	{"2\n4\n" + secondRows + "1\n0 0 0 3\n", second},
}

func TestPuzzlesAreFoundInTheText(t *testing.T) {
	for _, test := range findTests {
		if got := found(test.text, false); got != test.want {
			t.Errorf("%q: got %s, want %s", test.text, got, test.want)
		}
	}
}

func TestEachPuzzleGetsItsTitle(t *testing.T) {
	want := "Puzzle 1=" + first + " Puzzle 2=" + second
	texts := []string{
		"Our club\n\n## Puzzle 1\n3 4\n" + firstRows + "Nice one.\n\n## Puzzle 2\n\n2 4\n" + secondRows,
		"Puzzle 1\n" + first + "\nPuzzle 2\n" + second,
		"- [Puzzle 1](" + firstLink + ")\n| Puzzle 2 | " + second + " |",
		`{"Puzzle 1": ` + firstList + `, "x": {"name": "Puzzle 2", "id": "` + second + `"}}`,
	}
	for _, text := range texts {
		if got := found(text, true); got != want {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestAJankoFileGivesItsOwnTitleAndAuthor(t *testing.T) {
	for _, title := range []string{"", "Rain"} {
		game, err := notation.Parse("begin\npuzzle sikaku\ntitle " + title + "\nauthor Ann\nproblem\n" + firstRows + "end")
		if err != nil || game.Title != title || game.Author != "Ann" {
			t.Errorf("got %q by %q, %v", game.Title, game.Author, err)
		}
	}
}

// pzprjs counts the brackets of each line until they balance, and keeps only the fields that it knows.
func TestPzprjsCanReadAndKeepATitle(t *testing.T) {
	const title = `Smile :} [a/b] "{`
	file := notation.Pzpr(notation.Game{Board: boardtest.Parse(t, first), Title: title, Author: "Ann"})
	info := file[strings.Index(file, "info:"):]
	if strings.Count(info, "{") != 2 || strings.Count(info, "}") != 2 || strings.ContainsAny(info, "[]/") {
		t.Errorf("a string has a bracket or a slash:\n%s", info)
	}
	if !strings.Contains(info, `"comment": "Smile`) || strings.Contains(info, `"title"`) {
		t.Errorf("the title is not the comment:\n%s", info)
	}

	asReleased := `info:{"metadata": {"title": "Smile :} [a/b] \"{", "author": "Ann"}}`
	for _, tail := range []string{info, asReleased} {
		game, err := notation.Parse(firstPzpr + tail)
		if err != nil || game.Title != title || game.Author != "Ann" {
			t.Errorf("%s: got %q by %q, %v", tail, game.Title, game.Author, err)
		}
	}
}

func TestAChoiceOfReadingIsMentioned(t *testing.T) {
	tests := []struct{ text, want string }{
		{"1 2 3 4\n" + firstRows, "first row was taken as labels"},
		{"0 0 3\n1 1 3\n2 2 3", "triples with no size"},
		{"3c3c3", "taken as a square"},
		{strings.ReplaceAll(firstRows, ".", "NaN"), `"NaN" was taken as a blank`},
		{"a = " + firstList + "\nb = [[1, 2], [3, 4]]", "line 2 do not look like a puzzle"},
		{"Clues: 3 3 4 2\n" + firstRows, "line 1 was taken as a row with a remark"},
		{`{"width": 4, "height": 2, "clues": [[0, 0, 4], [3, 1, 4]]}`, "taken as (x, y, area)"},
		{"https://puzz.link/p?shikaku/4/3/3h3g4i2.", "full stop"},
		{"3 . . 3\n. 4 . .\n\n. 2 . .\n", "one grid"},
		{firstRows + "\n1 2 2 3\n1 2 2 3\n1 4 4 3\n", "line 5 was taken as an answer"},
		{"0 . . 6\n1 . . .", "first column was taken as labels"},
		{"0 0 6\n1 0 0\n2 0 0", "first column was taken as clues"},
		{"1 2 3 4\n. ? . .\n. . . 3", "first row was taken as clues"},
		{"2,3,\n,?,\n,,3", "first row was taken as the size"},
		{"3 3\n0 1 2\n1 0 3\n2 1 ?", "taken as a grid three wide"},
		{"| | |\n|---|---|\n| | |\n| | 7 |", "first line was not taken as a row"},
		{"||3||\n|?|||", "taken as a frame"},
		{first + "\n\nHi all,\nlook\np = [['', '?'], ['', '']]", "line 5 do not look like a puzzle"},
	}
	for _, test := range tests {
		game, err := notation.Parse(test.text)
		if err != nil || !strings.Contains(game.Doubt, test.want) {
			t.Errorf("%q: got %q, %v", test.text, game.Doubt, err)
		}
	}
}

func TestTwoGridsThatCouldBeOneAreMentioned(t *testing.T) {
	const doubt = "line 4 was taken as the start of another grid: if it is not, remove the blank line above it"
	tests := []struct{ lower, want string }{
		{firstRows, doubt},
		{"4 . . .\n. . . 5", doubt},
		{". . . 4\n4 . . .", ""},
		{". . . 4\n? . . .", ""},
		{"3 4\n" + firstRows, ""},
		{"3,,,3\n,4,,\n,2,,", ""},
		{"3 . .\n. 3 .\n. . 3", ""},
	}
	for _, test := range tests {
		var doubts []string
		for p := range notation.Find(secondRows+"\n"+test.lower, false) {
			game, err := p.Parse()
			if err != nil {
				t.Fatal(err)
			}
			doubts = append(doubts, game.Doubt)
		}
		if !slices.Equal(doubts, []string{test.want, test.want}) {
			t.Errorf("%q: got %q", test.lower, doubts)
		}
	}
}

func TestALongTableIsGivenUpEarly(t *testing.T) {
	// Some paragraphs of this table are also triples that fill a board, such as the one that starts with 12.
	var table strings.Builder
	for i := range 80_000 {
		fmt.Fprintf(&table, "%d,17,230\n2,4,99\n3,1,1\n\n", i)
	}
	for before, want := range map[string]int{"": 1, first + "\n\n": 2} {
		passages := slices.Collect(notation.Find(before+table.String(), false))
		if len(passages) != want {
			t.Fatalf("after %q: got %d passages, want %d", before, len(passages), want)
		}
		if _, err := passages[want-1].Parse(); !strings.Contains(fmt.Sprint(err), "the rest was not searched") {
			t.Errorf("after %q: got %v", before, err)
		}
	}
}

func TestARefusalNamesTheForm(t *testing.T) {
	tests := []struct{ text, want string }{
		{firstRows + "\n" + secondRows, "line 5: expected one puzzle"},
		{"3 . . 3\noops\n. 4 . .\n. 2 . .\n", `line 2: cell 1 is "oops"`},
		{"3 . . 3\n. 4 . .\n. 2 . . I am stuck here", `line 3: cell 5 is "I"`},
		{"3 . . 3\n. 4 . .\n. 2 .  <- stuck", "line 3: this row has 3 cells"},
		{"[[2, 0] ], [[0, 2]]", "expected one list of rows"},
		{",A,B,C\ninf,,,3\n2,3,,\n3,,3,", "the labels of columns"},
		{"area,row,col\n4,0,0\n4,,3\n2,1,1", "line 3: expected three numbers"},
		{"area,row,col\n4,0,0\n4,0,0", "the same cell"},
		{"#DIV/0!,,,3\n,4,,\n,2,,", `line 1: cell 1 is "#DIV/0!"`},
		{"3b3a4c2b", "put WIDTHxHEIGHT: in front"},
		{"[(0, 0, 6), (0, 1, 3), (1, 1, 3)]", "triples with no size"},
		{"2 2\n" + firstTriples, "off a board 2 high and 2 wide"},
		{"5 5\n" + firstRows, "this looks like the size"},
		{`{"a": 1}`, "this JSON holds no puzzle"},
		{"+-----+\n| 2   |", "no bottom line"},
		{"2\n4\n" + secondRows + "2\n0 0 0 3\n", "should have 2 rectangles"},
		{"http://example.org/nurikabe.html?problem=1/1/._/", `"nurikabe"`},
		{"15 17 19 21", "do not look like a puzzle: they add up to 72 on 4 cells"},
		{"15\n17\n19\n21", "do not look like a puzzle"},
		{"2026", "do not look like a puzzle"},
		{"3.14", "do not look like a puzzle"},
		{"year,rain\n2001,15\n2002,0\n", "do not look like a puzzle"},
		{"Shopping\nfor Monday\n- 3\n- 5\n", "do not look like a puzzle"},
		{"STEPS = [[0, 1], [1, 0], [1, 1]]\nSIZES = [[5, 5], [7, 7]]", "do not look like a puzzle"},
		{"EDGES = [[0, 1], [0, 2], [1, 2]]\nprint(EDGES)", "do not look like a puzzle"},
		{"import sys\nboard = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]\ndef play():\n    pass", "do not look like a puzzle"},
		{"import sys\nimport os\nmove([(2, 0)])", "do not look like a puzzle"},
		{"import sys\nimport os\nget('1.4', '1.0')", "holds no puzzle"},
		{"import tk\nimport os\nsetWidth('4c')", "do not look like a puzzle"},
		{"1,17,230\n2,4,99\n\n3,512,8\n4,61,0\n", "do not look like a puzzle"},
		{"Monday\n97,35,81\n51,21,51\n\nTuesday\n22,10,44\n5,0,7\n", "do not look like a puzzle"},
		{"3,#####,3\n#####,4,2", `cell 2 is "#####"`},
		{"rows=2 cols=4\n0 0 4\n3 1 5", "off a board 2 high and 4 wide"},
		{"maze = [[0, 1, 0], [0, 1, 0], [0, 0, 0]]", "do not look like a puzzle"},
		{"show([[0, 4, 0], [4, 0, 9], [0, 9, 0]])", "do not look like a puzzle"},
		{"day,rain,snow,hail\n1,0,0,0\n2,3,0,0\n3,0,0,0\n4,0,2,0", "do not look like a puzzle"},
		{"Versions\nare like\n2g6", "there is no puzzle"},
		{"The matrix\nis printed as\n[[1, 2], [3, 4]]", "do not look like a puzzle"},
		{`{"name": "robot", "path": [[0, 0], [0, 5], [5, 5]]}`, "do not look like a puzzle"},
		{"begin\npuzzle zeltlager\nproblem\n" + firstRows + "end", `a "zeltlager" puzzle`},
		{"Sudoku 12\n" + firstRows, `a "sudoku" puzzle`},
		{"Here is the Nurikabe of the day:\n2 . .\n. . 3", `a "nurikabe" puzzle`},
		{`{"type": "Sudoku", "grid": ` + firstList + `}`, `a "sudoku" puzzle`},
		{"sudoku = " + firstList, `a "sudoku" puzzle`},
		{"2 .    . 2\n. 2    2 .", "side by side, with a gap after column 2"},
		{"2 .  . 2  2 .\n. 2  2 .  2 .", "side by side, with a gap after column 2"},
		{"2 .\t. 2\n. 2\t2 .", "side by side"},
		{"3,,,3,,4,,,\n,4,,,,,,,4\n,2,,,,,,,", "side by side, with a gap after column 4"},
		{"4\t\t\t\t\t3\t\t\n\t\t\t\t\t\t3\t\n\t\t\t\t\t\t\t3", "side by side, with a gap after column 2"},
		{"3,,,3\n,NaN,,\n,2,,", `line 2: cell 2 is "NaN"`},
		{strings.Repeat("1,Ann,Paris\n", 100_000) + first, "no puzzle in the first 1 MiB"},
		{"Dear all,\nno puzzle today", "there is no puzzle in the text"},
	}
	for _, test := range tests {
		if _, err := notation.Parse(test.text); !strings.Contains(fmt.Sprint(err), test.want) {
			t.Errorf("%q: got %v, want %s", test.text, err, test.want)
		}
	}
}

func TestTheRowsUnderAMistakeInAListAreNoBoard(t *testing.T) {
	var errs []string
	for p := range notation.Find("board = [\n[3, o, 0, 3],\n[0, 4, 0, 0],\n[0, 2, 0, 2],\n]\n"+second, false) {
		_, err := p.Parse()
		errs = append(errs, fmt.Sprintf("%.21v", err))
	}
	if want := []string{`line 2, column 5: "o"`, "<nil>"}; !slices.Equal(errs, want) {
		t.Errorf("got %q, want %q", errs, want)
	}
}

func TestADoubtCountsLinesFromThePassage(t *testing.T) {
	p := slices.Collect(notation.Find(firstRows+"\n1 2 2 3\n1 2 2 3\n1 4 4 3\n", false))[0]
	p.Line += 10
	if game, err := p.Parse(); err != nil || !strings.Contains(game.Doubt, "line 15 was taken as an answer") {
		t.Errorf("got %q, %v", game.Doubt, err)
	}
}

func TestDrawnWallsAreProgress(t *testing.T) {
	tests := []struct {
		text                string
		rects, walls, joins int
	}{
		{text: "+--+-----+\n| 2|     |\n|  |  ---+\n|  | 4   |\n+--+-----+", rects: 1, walls: 1},
		{text: "┌───────┐\n│ 2 ═ · │\n│ ║     │\n│ ·   · │\n└───────┘", joins: 2},
		{text: "+---+---+\n| 2 |   |\n+---+---+\n|   | 2 |\n+---+---+"},
		{text: "2\n4\n" + secondRows + "1\n0 0 1 1\n", rects: 2},
	}
	for _, test := range tests {
		game, err := notation.Parse(test.text)
		if err != nil || len(game.Rects) != test.rects || len(game.Walls) != test.walls || len(game.Joins) != test.joins {
			t.Errorf("%q: got %v, %v", test.text, game.Position, err)
		}
	}
}

func FuzzFind(f *testing.F) {
	for _, test := range findTests {
		f.Add(test.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		line := 1
		for p := range notation.Find(text, true) {
			if p.Line < line {
				t.Fatalf("line %d comes after line %d", p.Line, line)
			}
			line = p.Line
			if game, err := p.Parse(); err == nil && len(game.Board.Cells) <= 2000 {
				if err := checkReadsBack(game.Board); err != nil {
					t.Fatal(err)
				}
			}
		}
	})
}

// BenchmarkFind repeats awkward pieces of text. Time is linear if a piece's MB/s are the same at both sizes.
func BenchmarkFind(b *testing.B) {
	pieces := []string{
		"1\n", "1 1\n\n", "2 .\n. 2\n\n", "1 3\n3 . .\n", "[", "[\n", "[[1]]\n", "{\"a\":\n",
		"1,17,230\n2,4,99\n3,1,1\n\n", "(1, 2\n", "+-+\n", "+-+\n| |\n",
		"pzprv3\n", "SAVEFILE\n", "http:a?b ", "1x1:1 ", "1x1:1\n", "word\n", "a1\n", ",,\n", "\n",
	}
	const member = `"a": [[1]], `
	for _, piece := range append(pieces, member) {
		for _, size := range []int{1 << 20, 16 << 20} {
			text := strings.Repeat(piece, size/len(piece))
			if piece == member {
				text = "{" + text + `"b": 0}`
			}
			b.Run(fmt.Sprintf("%q/%dMiB", piece, size>>20), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					for p := range notation.Find(text, true) {
						_ = p
					}
				}
			})
		}
	}
}
