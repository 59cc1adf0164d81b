package rectangula

import (
	"context"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

func TestTmpStress(t *testing.T) {
	for _, fn := range []string{"shikaku-published.tsv", "rectangula-stress.tsv"} {
		d, _ := os.ReadFile("/work/shared/data/" + fn)
		var tot time.Duration
		for _, l := range strings.Split(strings.TrimSpace(string(d)), "\n")[1:] {
			p := strings.Split(l, "\t")
			x := p[len(p)-1]
			var b Board
			var err error
			if looksLikeID(x) {
				b, err = parseID(x)
			} else {
				b, err = parseLink(x)
			}
			if err != nil {
				t.Fatal(err)
			}
			ctx, c := context.WithTimeout(context.Background(), 3*time.Second)
			t0 := time.Now()
			r, err := Solve(ctx, b)
			e := time.Since(t0)
			tot += e
			c()
			if r.Solution != nil {
				if err := b.Check(r.Solution); err != nil {
					t.Error(p[0], err)
				}
			}
			if r.Verdict.String() != p[1] || e > 10*time.Millisecond {
				fmt.Println(p[0], p[1], r.Verdict, e, err)
			}
		}
		fmt.Println(fn, tot)
	}
}
