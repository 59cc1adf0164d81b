package course

import "testing"

func TestTheCoursesExamplesAreAmongTheCases(t *testing.T) {
	const key = "encrypt_double(" + courseKey + ", "
	expected := map[string]string{}
	for _, e := range All {
		cases, err := e.AllCases(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range cases {
			expected[c.Code] = c.Expected
		}
	}
	for _, example := range []struct{ call, want string }{
		{"jumpdown(Grid.build([['s', 's'], ['r', None], [None, 'r']]), 0, 2)", "[[None, 's'], ['r', None], ['s', 'r']]"},
		{"jumpdown(Grid.build([['s', 's'], ['r', None], [None, 'r']]), 1, 2)", "[['s', None], ['r', None], [None, 'r']]"},
		{"parse_liked('xxabad..A..BB', ['a', 'b', 'c'])", "['aba', 'BB']"},
		{"parse_liked('^^AB.BBD.CD.', ['a', 'b', 'c'])", "['AB', 'BB']"},
		{key + "'A')", "'s'"},
		{key + "'e')", "'z'"},
		{key + "'$')", "'$'"},
		{"findLargestFile('sampleFiles/folderA')", "'sampleFiles/folderA/folderC/giftwrap.txt'"},
		{"findLargestFile('sampleFiles/folderB')", "'sampleFiles/folderB/folderH/driving.txt'"},
		{"findLargestFile('sampleFiles/folderB/folderF')", "''"},
		{"evalPrefixNotation(['+', 2, '*', 3, 4])", "14"},
		{"evalPrefixNotation(['+', '*', 2, 3, '*', 4, 5])", "26"},
		{"solveABC('CHJXBOVLFNURGPEKWTSQDYMI', (0, 4))", "[['I', 'J', 'K', 'L', 'A'], ['H', 'G', 'F', 'B', 'M'], " +
			"['T', 'Y', 'C', 'E', 'N'], ['U', 'S', 'X', 'D', 'O'], ['V', 'W', 'R', 'Q', 'P']]"},
		{"flatten(['wow', [2, [[]]], [True]])", "['wow', 2, True]"},
		{"flatten(3)", "3"},
		{"PunchCard(4, 8, {(1, 2), (3, 6), (5, 12)})", "AssertionError: invalid punch card"},
		{fullest + ".punch(0, 4)", "AssertionError: card already punched at position (0, 4)"},
		{mended + ".fill(5, 10)", "AssertionError: invalid position"},
		{mended + ".issturdy()", "True"},
		{"repr(" + fewHoles + " + " + otherHoles + ")", "'PunchCard(4, 8, [(1, 2)])'"},
	} {
		if got := expected[example.call]; got != example.want {
			t.Errorf("%s expects %q, want %s", example.call, got, example.want)
		}
	}
}
