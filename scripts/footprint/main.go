// Footprint compares Puzzlebench's start-up time, memory and idle CPU with those
// of an empty Fyne window. It is run by footprint.sh, and works only on Linux.
package main

import (
	"flag"
	"fmt"
	"image/color"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"puzzlebench/canvas"
)

var (
	black = color.NRGBA{A: 0xff} // the screen with no window on it
	white = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
)

// A program is one of the two that are compared, with a measurement of each kind for each start.
type program struct {
	path string
	// content is the colour that shows that the window is painted. A frame with nothing in it does not count.
	content color.NRGBA

	firstPaint []float64 // milliseconds
	memory     []float64 // resident megabytes
	idleCPU    []float64 // milliseconds a second
}

func main() {
	screenPath := flag.String("screen", "", "the file in which Xvfb keeps its screen")
	rounds := flag.Int("rounds", 21, "how many times to start each program")
	idle := flag.Duration("idle", 2*time.Second, "how long to watch each idle window")
	flag.Parse()
	if flag.NArg() != 2 {
		log.Fatal("usage: footprint -screen FILE EMPTY-WINDOW PUZZLEBENCH")
	}

	screen, err := openScreen(*screenPath)
	if err != nil {
		log.Fatal(err)
	}

	empty := &program{path: flag.Arg(0), content: white}
	ours := &program{path: flag.Arg(1), content: canvas.Light().Color(canvas.Stock)} // the punch card
	for range *rounds {
		for _, p := range []*program{empty, ours} {
			if err := p.measure(screen, *idle); err != nil {
				log.Fatalf("%s: %v", p.path, err)
			}
		}
	}

	printRow("First paint, ms", empty.firstPaint, ours.firstPaint)
	printRow("Resident memory, MB", empty.memory, ours.memory)
	printRow("Idle CPU, ms a second", empty.idleCPU, ours.idleCPU)
}

func printRow(name string, empty, ours []float64) {
	emptyMedian, ourMedian := median(empty), median(ours)
	fmt.Printf("| %s | %.1f | %.1f | %.2f× |\n", name, emptyMedian, ourMedian, ourMedian/emptyMedian)
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return sorted[len(sorted)/2]
}

// measure starts the program once, adds to its measurements, and stops it.
func (p *program) measure(screen screen, idle time.Duration) error {
	if err := screen.waitFor(black); err != nil {
		return err
	}

	cmd := exec.Command(p.path)
	cmd.Env = append(os.Environ(), "FYNE_THEME=light")
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return err
	}
	defer func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	}()

	if err := screen.waitFor(p.content); err != nil {
		return err
	}
	p.firstPaint = append(p.firstPaint, milliseconds(time.Since(start)))

	time.Sleep(idle / 2) // for the rest of the start-up to end
	before := cpuTime(cmd.Process.Pid)
	time.Sleep(idle)
	used := cpuTime(cmd.Process.Pid) - before
	p.idleCPU = append(p.idleCPU, milliseconds(used)/idle.Seconds())

	resident, err := residentBytes(cmd.Process.Pid)
	if err != nil {
		return err
	}
	p.memory = append(p.memory, float64(resident)/1e6)
	return nil
}

func milliseconds(d time.Duration) float64 {
	return d.Seconds() * 1e3
}

func residentBytes(pid int) (int, error) {
	statm, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", pid))
	if err != nil {
		return 0, err
	}
	var totalPages, residentPages int
	if _, err := fmt.Sscan(string(statm), &totalPages, &residentPages); err != nil {
		return 0, err
	}
	return residentPages * os.Getpagesize(), nil
}

// cpuTime adds up the scheduler's counts for a process's threads, which are far finer than its clock ticks.
func cpuTime(pid int) time.Duration {
	var total time.Duration
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, path := range threads {
		counts, _ := os.ReadFile(path) // a thread that has ended counts for nothing
		nanoseconds, _, _ := strings.Cut(string(counts), " ")
		running, _ := time.ParseDuration(nanoseconds + "ns")
		total += running
	}
	return total
}
