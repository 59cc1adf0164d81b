package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"puzzlebench/solvers/solvertest"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/exercise/course"
)

// writeClass writes students who have each done the course's recursion exercises. Every third has two mistakes.
func writeClass(b *testing.B, students int) (folder string, paths []string) {
	methods := course.TeddyFace.Model + course.FractalTeddy.Model
	right := "class FreddyFractalViewer:" + strings.ReplaceAll(methods, "\n", "\n  ")
	for _, name := range []string{"evalPrefixNotation", "flatten", "findLargestFile", "solveABC"} {
		e, _ := course.All.Find(name)
		right += "\n" + e.Model
	}
	wrong := strings.Replace(right, "xc+d, yc-d", "xc+d, yc", 1) + "\ndef flatten(L): return L\n"

	folder = b.TempDir()
	for i := range students {
		path := filepath.Join(folder, fmt.Sprint("s", i, ".py"))
		if err := os.WriteFile(path, []byte([]string{right, right, wrong}[i%3]), 0o600); err != nil {
			b.Fatal(err)
		}
		paths = append(paths, path)
	}
	return folder, paths
}

// BenchmarkMark times mark, with its pages, on 30 students and on 300. The peer is check on each of the 30 in turn.
// Every command is told which Python to use, so that the peer does not search for one 30 times.
func BenchmarkMark(b *testing.B) {
	solvertest.NeedPrograms(b, "python3")
	python, err := check.Program{}.Interpreter(b.Context())
	if err != nil {
		b.Fatal(err)
	}
	timed := func(args ...string) float64 {
		started := time.Now()
		program := Program{Stdout: io.Discard}
		if program.Run(b.Context(), append(args, "--python", python.Path)) == statusBad {
			b.Fatal(args)
		}
		return time.Since(started).Seconds()
	}
	thirty, paths := writeClass(b, 30)
	threeHundred, _ := writeClass(b, 300)

	var inTurn, small, large float64
	for b.Loop() {
		for _, path := range paths {
			inTurn += timed("check", path)
		}
		small += timed("mark", thirty, "-o", b.TempDir())
		large += timed("mark", threeHundred, "-o", b.TempDir())
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(small/float64(b.N), "s/30")
	b.ReportMetric(small/inTurn, "30/in-turn")
	b.ReportMetric(large/small, "300/30")
	b.ReportMetric(float64(memory.Sys>>20), "peak-MB")
}
