// Footprint compares Puzzlebench's start-up time, memory and idle CPU with those
// of an empty Fyne window. It is run by footprint.sh, and works only on Linux.
package main

import (
	"encoding/binary"
	"errors"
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

// A sample is one start of a program: milliseconds to its first paint, resident MB, and idle milliseconds of CPU a second.
type sample [3]float64

var measures = [len(sample{})]string{"First paint, ms", "Resident memory, MB", "Idle CPU, ms a second"}

func main() {
	buffer := flag.String("screen", "", "the file in which Xvfb keeps its screen")
	rounds := flag.Int("rounds", 21, "how many times to start each program")
	idle := flag.Duration("idle", 2*time.Second, "how long to watch each idle window")
	if flag.Parse(); flag.NArg() != 2 {
		log.Fatal("usage: footprint -screen FILE EMPTY-WINDOW PUZZLEBENCH")
	}
	screen, err := openScreen(*buffer)
	if err != nil {
		log.Fatal(err)
	}
	// What is waited for is the empty window's white, and the punch card: a frame without content does not count.
	paints := [2]color.NRGBA{{0xff, 0xff, 0xff, 0xff}, canvas.Light().Color(canvas.Stock)}
	var samples [2][]sample
	for range *rounds {
		for i, paint := range paints {
			s, err := measure(flag.Arg(i), screen, paint, *idle)
			if err != nil {
				log.Fatalf("%s: %v", flag.Arg(i), err)
			}
			samples[i] = append(samples[i], s)
		}
	}
	for i, name := range measures {
		empty, ours := median(samples[0], i), median(samples[1], i)
		fmt.Printf("| %s | %.1f | %.1f | %.2f× |\n", name, empty, ours, ours/empty)
	}
}

func median(samples []sample, measure int) float64 {
	var values []float64
	for _, s := range samples {
		values = append(values, s[measure])
	}
	slices.Sort(values)
	return values[len(values)/2]
}

func measure(program string, screen screen, paint color.NRGBA, idle time.Duration) (sample, error) {
	if err := screen.await(color.NRGBA{A: 0xff}); err != nil {
		return sample{}, err
	}
	cmd := exec.Command(program)
	cmd.Env = append(os.Environ(), "FYNE_THEME=light")
	start := time.Now()
	if err := cmd.Start(); err != nil {
		return sample{}, err
	}
	defer func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	}()
	if err := screen.await(paint); err != nil {
		return sample{}, err
	}
	painted := time.Since(start)
	time.Sleep(idle / 2)
	before := cpuTime(cmd.Process.Pid)
	time.Sleep(idle)
	used := cpuTime(cmd.Process.Pid) - before
	var size, resident int
	pages, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", cmd.Process.Pid))
	_, err := fmt.Sscan(string(pages), &size, &resident)
	return sample{painted.Seconds() * 1e3, float64(resident*os.Getpagesize()) / 1e6, used.Seconds() * 1e3 / idle.Seconds()}, err
}

// cpuTime adds up the scheduler's counts for a process's threads, which are far finer than its clock ticks.
func cpuTime(pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid))
	for _, path := range threads {
		counts, _ := os.ReadFile(path) // a thread that has ended counts for nothing
		running, _, _ := strings.Cut(string(counts), " ")
		nanoseconds, _ := time.ParseDuration(running + "ns")
		total += nanoseconds
	}
	return total
}

// A screen is one pixel of Xvfb's buffer, read without disturbing the server.
type screen struct {
	file   *os.File
	offset int64
}

// openScreen reads the header of an X window dump, to find a pixel that both programs' windows cover.
func openScreen(path string) (screen, error) {
	file, err := os.Open(path)
	if err != nil {
		return screen{}, err
	}
	var header [25]uint32
	err = binary.Read(file, binary.BigEndian, &header)
	const x, y, colorSize = 600, 400, 12
	size, lineSize, colors := header[0], header[12], header[19]
	return screen{file, int64(size + colors*colorSize + y*lineSize + 4*x)}, err
}

func (s screen) await(want color.NRGBA) error {
	var pixel [3]byte
	for giveUp := time.Now().Add(time.Minute); time.Now().Before(giveUp); time.Sleep(time.Millisecond) {
		if _, err := s.file.ReadAt(pixel[:], s.offset); err != nil || pixel == [3]byte{want.B, want.G, want.R} {
			return err
		}
	}
	return errors.New("the screen never showed the expected colour")
}
