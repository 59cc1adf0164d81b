package exercise

import "testing"

func TestAnswersAreComparedAsPythonDoes(t *testing.T) {
	for pair, want := range map[string]bool{
		"1, True": true, "1, 1.0": true, "[1, (2,)], [1.0, (2,)]": true,
		"{1, 2}, {2, 1}": true, "{'a': 1, 'b': [2]}, {'b': [2.0], 'a': True}": true,
		"1, '1'": false, "[1], (1,)": false, "[1, 2], [2, 1]": false, "{1}, {1, 2}": false, "{1}, [1]": false,
		"{'a': 1}, {'a': 2}": false, "{'a': 1}, {'a': 1, 'b': 1}": false,
	} {
		values := MustParseArgs(pair)
		if got := equal(values[0], values[1]); got != want {
			t.Errorf("equal(%s) = %v", pair, got)
		}
	}
}
