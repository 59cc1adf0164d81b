package drawing

// This file defines a fractal of the user's own, as the library keeps it and as it is written in a text.

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"puzzlebench/canvas/figure"
	"puzzlebench/solvers/puzzle"
	"puzzlebench/ui/internal/storage/library"
)

// FractalID is the stored identifier of the kind, and FractalName its name for people.
const (
	FractalID   library.KindID = "fractal"
	FractalName string         = "Fractal"
)

// A Label ties a fractal to its entry in the library.
type Label struct {
	ID   library.ID `json:"id,omitempty"`
	Name string     `json:"name"`
	// Visit is a random number that is new each time that the fractal is put in the tab. It tells an edit, which must
	// be saved, from Undo going back to a version that another window may have changed since.
	Visit int64 `json:"visit,omitempty"`
}

// A Fractal is one of the user's own. Its values are always valid.
type Fractal struct {
	Label
	Values Values
}

// OwnFractal returns the user's own fractal that the state has. It has no name if there is none.
func (s State) OwnFractal() Fractal { return Fractal{Label: s.Own, Values: s.Values[own.Name]} }

// move returns the move that puts the fractal in the tab, and shows it.
func (f Fractal) move() Move {
	f.Visit = rand.Int64()
	return Move{Figure: own.Name, Values: f.Values, Own: &f.Label}
}

// Figure returns the fractal's picture.
func (f Fractal) Figure() figure.SelfSimilar {
	built, _ := own.Build(f.Values)
	made, _ := built.(figure.SelfSimilar)
	return made
}

// KindID returns [FractalID].
func (Fractal) KindID() library.KindID { return FractalID }

// Describe returns the fractal's description for the library. Rows is its depth, and Done its number of copies.
func (f Fractal) Describe() library.Description {
	made := f.Figure()
	return library.Description{
		Kind:     FractalID,
		KindName: FractalName,
		Text:     f.Text(),
		Title:    f.Name,
		Rows:     made.Depth,
		Status:   library.New,
		Done:     len(made.Copies),
	}
}

// Version implements [journal.Versioned]. A name that was given in the library is kept, unless the tab has renamed the
// fractal too.
func (f Fractal) Version(replaces Fractal, changed time.Time) library.Version {
	entry := library.Entry{ID: f.ID, Description: f.Describe(), Visible: true, Changed: changed}
	entry.Grade = new(puzzle.Ungraded)
	version := library.Version{Entry: entry, Replaces: replaces.Text()}
	if f.Name == replaces.Name {
		version.UsualTitle = f.Name
	}
	return version
}

const fractalOpening = "Fractal("

// fractalText matches what is meant as a fractal. In another letter case the shape must follow, since "fractal(" also
// starts a call in Python. One of the first two groups is the text in the brackets, and the third is the closing
// bracket.
var fractalText = regexp.MustCompile(
	`(?:Fractal\(([^)]*)|(?i:fractal\(\s*((?:` + strings.Join(BaseNames, "|") + `)\b[^)]*)))(\))?`)

// FindFractal reports whether a text has what is meant as a fractal, and whether its bracket is closed.
func FindFractal(text string) (found, isClosed bool) {
	if !strings.Contains(text, "(") { // most lines of a long list of puzzles have none, and matching is slower
		return false, false
	}
	match := fractalText.FindStringSubmatch(text)
	return match != nil, match != nil && match[3] != ""
}

// Text writes the fractal on one line, as in "Fractal(branch, all, 9; 0, 1, 25, 0.74; 0, 1, -35, 0.66)".
func (f Fractal) Text() string {
	made := f.Figure()
	levels := allLevels
	if made.LeavesOnly {
		levels = lastLevel
	}
	parts := []string{BaseNames[made.Base] + ", " + levels + ", " + strconv.Itoa(made.Depth)}
	if len(made.Copies) > 0 {
		parts = append(parts, formatCopies(made.Copies))
	}
	return fractalOpening + strings.Join(parts, "; ") + ")"
}

// ParseFractal reads the first fractal in a text, as [Fractal.Text] writes it.
func ParseFractal(text string) (Fractal, error) {
	match := fractalText.FindStringSubmatch(text)
	if match == nil || match[3] == "" {
		return Fractal{}, errors.New("the fractal's bracket is never closed")
	}
	text = strings.ReplaceAll(match[1]+match[2], "\u00a0", " ")
	heading, copies, _ := strings.Cut(text, ";")
	items := splitAtAny(strings.ToLower(heading), " \t\r\n,")
	if len(items) != 3 {
		return Fractal{}, fmt.Errorf("a fractal starts with its shape, levels and depth, as in %sbranch, all, 9; …)",
			fractalOpening)
	}
	values := Values{Base: items[0], Levels: items[1], Depth: items[2], Copies: strings.TrimSpace(copies)}
	_, err := own.Build(values)
	return Fractal{Values: values}, err
}

// FractalOf reads an entry of the library that is a fractal.
func FractalOf(e library.Entry) (Fractal, error) {
	f, err := ParseFractal(e.Text)
	f.Label = Label{ID: e.ID, Name: cmp.Or(e.Title, ownName(own))}
	return f, err
}

// ruleOf returns the values that make a fractal of the user's own look like the entry's figure.
func (e Entry) ruleOf(values Values) Values {
	rule := Values{}
	for _, p := range own.Params {
		rule[p.Key] = cmp.Or(e.asCopies[p.Key], e.Value(values, p.Key))
	}
	return rule
}

// hasDefaultRule reports whether some values change nothing of an example but its depth.
func (e Entry) hasDefaultRule(values Values) bool {
	changed, _ := e.Build(values)
	plain, _ := e.Build(Values{Depth: e.Value(values, Depth)})
	return reflect.DeepEqual(changed, plain)
}

// ownName returns the first name of a fractal that starts as an entry's figure.
func ownName(from Entry) string {
	if from.Name == own.Name {
		return "My fractal"
	}
	return "My " + from.Name
}
