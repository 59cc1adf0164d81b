package chooser

import (
	"slices"
	"testing"
)

func TestExpandOnWindows(t *testing.T) {
	tests := map[string]string{
		`~`:              `C:\Users\ann`,
		`~\cards`:        `C:\Users\ann\cards`,
		`~/cards`:        `C:\Users\ann/cards`,
		`~draft.txt`:     `~draft.txt`,
		`e:`:             `E:\`,
		`E:cards`:        `E:\cards`,
		`E:\cards`:       `E:\cards`,
		`\`:              `D:\`,
		`\cards`:         `D:\cards`,
		`\\server\share`: `\\server\share`,
		`cards\one`:      `cards\one`,
		``:               ``,
	}
	for name, want := range tests {
		if got := expand("windows", `C:\Users\ann`, `D:\work`, name); got != want {
			t.Errorf("%s became %s, want %s", name, got, want)
		}
	}
}

func TestExpandElsewhere(t *testing.T) {
	tests := map[string]string{
		`~`:       `/home/ann`,
		`~/cards`: `/home/ann/cards`,
		`~\cards`: `~\cards`,
		`e:`:      `e:`,
		`/cards`:  `/cards`,
	}
	for name, want := range tests {
		if got := expand("linux", "/home/ann", "/work", name); got != want {
			t.Errorf("%s became %s, want %s", name, got, want)
		}
	}
}

func TestDriveNames(t *testing.T) {
	want := []string{"A:", "C:", "D:", "Z:"}
	if got := driveNames(1<<25 | 0b1101); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
