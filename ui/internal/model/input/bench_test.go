package input

import (
	"fmt"
	"strings"
	"testing"
)

// BenchmarkRefuse reads tables of 14 MB that hold no puzzle.
func BenchmarkRefuse(b *testing.B) {
	rows := map[string]string{
		"words":   "%d,alice,Paris,12.50,2020-01-31\n",
		"numbers": "%d,17,230,4,99,512,8,61\n",
		"mixed":   "%d,alice,17,23,0.125\n",
		"links":   `"alice smith","12 High St, Leeds",%d,2020-01-01 12:30:00,http://example.org/a/1` + "\n",
	}
	for name, row := range rows {
		var text strings.Builder
		for i := 0; text.Len() < 14e6; i++ {
			fmt.Fprintf(&text, row, i)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for entry := range (Source{Text: text.String()}).Entries() {
					if _, err := entry.Parse(); err == nil {
						b.Fatal("a puzzle was invented")
					}
				}
			}
		})
	}
}
