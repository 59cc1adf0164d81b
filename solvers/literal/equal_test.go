package literal_test

import (
	"testing"

	"puzzlebench/solvers/literal"
)

func TestValuesAreComparedAsPythonDoes(t *testing.T) {
	for pair, want := range map[string]bool{
		"1, True": true, "1, 1.0": true, "[1, (2,)], [1.0, (2,)]": true,
		"{1, 2}, {2, 1}": true, "{'a': 1, 'b': [2]}, {'b': [2.0], 'a': True}": true,
		"1, '1'": false, "[1], (1,)": false, "[1, 2], [2, 1]": false, "{1}, {1, 2}": false, "{1}, [1]": false,
		"{'a': 1}, {'a': 2}": false, "{'a': 1}, {'a': 1, 'b': 1}": false,
	} {
		parsed, err := literal.Parse("(" + pair + ")")
		if err != nil {
			t.Fatal(err)
		}
		values, _ := literal.Items(parsed)
		if got := literal.Equal(values[0], values[1]); got != want {
			t.Errorf("Equal(%s) = %v", pair, got)
		}
	}
}

func TestANilValueEqualsNothing(t *testing.T) {
	for _, v := range []literal.Value{nil, literal.None{}, literal.Str(""), literal.List{}, literal.Dict{}} {
		if literal.Equal(v, nil) || literal.Equal(nil, v) {
			t.Errorf("%#v equals nil", v)
		}
	}
}
