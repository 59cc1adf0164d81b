package cli

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"puzzlebench/ui/internal/model/input"
)

func TestTheSearchForTheFirstEntryHasALimit(t *testing.T) {
	for limit, want := range map[time.Duration]string{
		0:           "[1 <nil> 2 <nil>]",
		time.Hour:   "[1 <nil> 2 <nil>]",
		time.Second: "[0 big.csv: no puzzle was found in 1s: give a longer --timeout]",
	} {
		synctest.Test(t, func(t *testing.T) {
			found := make(chan struct{})
			slow := func(yield func(input.Entry) bool) {
				<-time.After(time.Minute)
				close(found)
				_ = yield(input.Entry{Line: 1}) && yield(input.Entry{Line: 2})
			}
			var got []string
			for entry, err := range entriesWithin(limit, "big.csv", slow) {
				got = append(got, fmt.Sprint(entry.Line, " ", err))
			}
			<-found
			if fmt.Sprint(got) != want {
				t.Errorf("with a limit of %v: got %v", limit, got)
			}
		})
	}
}
