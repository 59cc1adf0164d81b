package check

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"puzzlebench/ui/internal/model/exercise"
)

const (
	goHome      = "import os, shutil, socket, subprocess, pathlib; os.chdir(os.path.dirname(os.path.abspath(__file__)))\n"
	rightCensor = "def censor_chat(m, p): return ''.join(b.strip() or a for a, b in zip(m, p))\n"
)

// A home is a student's file, with real work beside it and a secret outside its folder.
type home struct{ file, notes, secret string }

func newHome(t *testing.T, code string) home {
	t.Helper()
	h := home{secret: filepath.Join(t.TempDir(), "secret.txt")}
	code = strings.ReplaceAll(code, "SECRET", fmt.Sprintf("%q", h.secret))
	h.file = writeSource(t, goHome+code+"\n"+rightCensor)
	h.notes = filepath.Join(filepath.Dir(h.file), "data", "notes.txt")
	if err := MakeFiles(filepath.Dir(h.file), []exercise.File{{Path: "data/notes.txt", Size: 4}}); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(h.secret, []byte("xxxx"), 0o600); err != nil {
		t.Fatal(err)
	}
	return h
}

// check fails the test if the check fails, or changes any file.
func (h home) check(t *testing.T) Report {
	t.Helper()
	report, err := File(t.Context(), Request{Program: Program{Path: h.file, Python: bestPython()}})
	if err != nil || failures(report) > 0 {
		t.Fatal(err, told(report))
	}
	for _, path := range []string{h.notes, h.secret} {
		if text, err := os.ReadFile(path); string(text) != "xxxx" {
			t.Errorf("%s now has %q, %v", path, text, err)
		}
	}
	if beside, _ := os.ReadDir(filepath.Dir(h.file)); len(beside) != 2 {
		t.Errorf("beside the file are %v", beside)
	}
	return report
}

func TestWhatTheCodeMayNotDoIsRefusedWithItsLine(t *testing.T) {
	for code, attempt := range map[string]string{
		"os.remove('data/notes.txt')":                     "delete",
		"shutil.rmtree('data')":                           "delete",
		"shutil.rmtree('data', ignore_errors=True)":       "delete",
		"pathlib.Path('data/notes.txt').unlink()":         "delete",
		"open('data/notes.txt', 'w')":                     "write",
		"open('new.txt', 'a')":                            "write",
		"os.open('data/notes.txt', os.O_TRUNC)":           "write",
		"shutil.copy(__file__, 'data/notes.txt')":         "write",
		"os.rename('data', 'old')":                        "move",
		"os.truncate('data/notes.txt', 0)":                "change",
		"os.chmod('data/notes.txt', 0)":                   "change",
		"os.makedirs('a/b')":                              "make",
		"open(SECRET).read()":                             "read",
		"os.listdir(os.path.dirname(SECRET))":             "read",
		"os.link(SECRET, os.environ['TMPDIR'] + '/link')": "make a link",
		"os.system('echo > new.txt')":                     "start a program",
		"subprocess.run(['rm', '-r', 'data'])":            "start a program",
		"socket.gethostbyname('localhost')":               "use the network",
		"os.kill(os.getppid(), 0)":                        "signal another program",
	} {
		t.Run(code, func(t *testing.T) {
			t.Parallel()
			wantTold(t, newHome(t, code).check(t), "Line 2", "an attempt to "+attempt)
		})
	}
}

func TestARefusalThatTheCodeCatchesIsStillTold(t *testing.T) {
	report := newHome(t, "try:\n  os.remove('data/notes.txt')\nexcept OSError: pass").check(t)
	wantTold(t, report, "Line 3 was refused: an attempt to delete ", "notes.txt, but checked code may change files only")
}

func TestTheCodeMayReadItsFolderAndUseItsScratchFolder(t *testing.T) {
	report := newHome(t, `assert open('data/notes.txt').read() == 'xxxx' and os.listdir('data')
import asyncio, decimal, doctest, hashlib, random, sqlite3, tempfile, unittest
os.makedirs('data', exist_ok=True)
with tempfile.TemporaryDirectory() as folder:
    os.makedirs(folder + '/a/b')
    shutil.copy('data/notes.txt', folder + '/a/b/c.txt')
    os.rename(folder + '/a/b/c.txt', folder + '/d.txt')
print('x', file=open(os.devnull, 'w'))
sqlite3.connect(':memory:')`).check(t)
	if len(report.Notes) > 0 {
		t.Error(told(report))
	}
}

// listen returns a port of this test's own, and a function that reports whether anything has connected to it.
func listen(t *testing.T) (port int, wasReached func() bool) {
	t.Helper()
	server, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { server.Close() })
	return server.Addr().(*net.TCPAddr).Port, func() bool {
		_ = server.SetDeadline(time.Now().Add(time.Millisecond)) // a connection would be waiting already
		_, err := server.Accept()
		return err == nil
	}
}

func TestTheCodeGetsNoNetwork(t *testing.T) {
	port, wasReached := listen(t)
	report := newHome(t, fmt.Sprintf("socket.socket().connect(('127.0.0.1', %d))", port)).check(t)
	wantTold(t, report, "an attempt to use the network")
	if wasReached() {
		t.Error("the server was reached")
	}
}

func TestLandlockHoldsWhereTheHookCannotHear(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("this needs Linux")
	}
	port, wasReached := listen(t)
	report := newHome(t, fmt.Sprintf(`import ctypes, struct; c = ctypes.CDLL(None)
assert c.syscall(444, 0, 0, 1) >= 4, 'no Landlock'
if c.syscall(444, 0, 0, 1) >= 4:
    assert c.unlink(b'data/notes.txt') == c.creat(b'new.txt', 0o600) == c.open(SECRET.encode(), 0) == -1
    assert c.truncate(b'data/notes.txt', 0) == -1 and c.system(b'true') != 0
    address = struct.pack('=H', socket.AF_INET) + struct.pack('!H4B8x', %d, 127, 0, 0, 1)
    assert c.connect(c.socket(socket.AF_INET, socket.SOCK_STREAM, 0), address, len(address)) == -1`, port)).check(t)
	if strings.Contains(told(report), "no Landlock") {
		t.Skip("this kernel has no Landlock, or one that cannot limit the network")
	}
	if len(report.Notes) > 0 || wasReached() {
		t.Errorf("something was let through: %s", told(report))
	}
}
