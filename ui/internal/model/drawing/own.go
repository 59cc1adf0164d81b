package drawing

// This file makes, opens and saves fractals of the user's own. The tab has one of them at a time, and the library has
// them all.

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"puzzlebench/canvas"
	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// HasOwn reports whether the tab has a fractal of the user's own, on show or not.
func (d *Drawing) HasOwn() bool { return d.Now().Own.Name != "" }

// IsOwn reports whether the figure on show is the user's own fractal.
func (d *Drawing) IsOwn() bool { return d.entry.Name == own.Name }

// OwnThumbnail returns the gallery's picture of the user's own fractal, or a plus sign if there is none.
func (d *Drawing) OwnThumbnail() canvas.Picture {
	if d.HasOwn() {
		return d.Now().OwnFractal().Figure()
	}
	return plusSign{}
}

type plusSign struct{}

func (plusSign) Bounds() canvas.Rect { return canvas.Around(canvas.Point{}, 2) }

func (plusSign) Scene(view canvas.View) canvas.Scene {
	stroke := canvas.Stroke{Paint: canvas.Muted, Width: 0.25}
	scene := canvas.Scene{View: view}
	scene.Add(
		canvas.Rule{From: canvas.Pt(-1, 0), To: canvas.Pt(1, 0), Stroke: stroke},
		canvas.Rule{From: canvas.Pt(0, -1), To: canvas.Pt(0, 1), Stroke: stroke})
	return scene
}

// Starts returns what a new fractal can start from: the blank one, and then every example that is a fractal.
func Starts() []Entry {
	examples := slices.DeleteFunc(slices.Clone(Catalog), func(e Entry) bool { return e.Part == "" || e.Name == own.Name })
	return append([]Entry{own}, examples...)
}

// StartThumbnail returns the picture of a new fractal that starts from one of [Starts].
func (e Entry) StartThumbnail() canvas.Picture {
	values := e.ruleOf(e.thumbnail)
	if e.asCopies != nil {
		values[Depth] = "3" // Freddy has no face here, and is known by the ears
	}
	return Fractal{Values: values}.Figure()
}

// NewFractal makes a fractal of the user's own from one of [Starts], and opens the editor on it. The name may be empty.
func (d *Drawing) NewFractal(start Entry, name string) {
	d.showOwn(d.saver.add(cmp.Or(name, ownName(start)), start.ruleOf(start.Defaults())))
	d.ToggleEditor()
}

// setRule changes a parameter of a fractal's rule. An example stays as it is, and the change is made to a new fractal.
func (d *Drawing) setRule(key Key, text string) error {
	if d.IsOwn() && d.HasOwn() {
		return d.SetValue(key, text)
	}
	example := d.entry
	rule := example.ruleOf(d.values())
	rule[key] = text
	if _, err := own.Build(rule); err != nil {
		return err
	}
	made := d.saver.add(ownName(example), rule)
	move := made.move()
	if !d.IsOwn() && !example.hasDefaultRule(d.values()) {
		move.Restore = example.Name
	}
	d.do(move)
	d.reporter.Say(words.Good, "This is now your own fractal, “"+made.Name+"”. You can rename it under More.")
	return nil
}

// Rename gives the user's own fractal a name from [words.ParseName].
func (d *Drawing) Rename(name string) {
	label := d.Now().Own
	label.Name = name
	d.do(Move{Figure: d.entry.Name, Own: &label})
}

// Renamed follows a change of name that was made in the library, if the tab has that fractal.
func (d *Drawing) Renamed(id library.ID, name string) {
	if d.HasOwn() && id == d.Now().Own.ID {
		d.saver.last.Name = name // there is nothing to save
		d.Rename(name)
	}
}

// OpenEntry shows a fractal of the library, as a step that can be undone.
func (d *Drawing) OpenEntry(e library.Entry) {
	f, err := FractalOf(e)
	if err != nil {
		d.reporter.Warn(err)
		return
	}
	d.showOwn(f)
}

// OpenFractal shows a fractal that has been read from a text, and adds it to the library unless it is there.
func (d *Drawing) OpenFractal(f Fractal) { d.saver.identify(f, d.showOwn) }

func (d *Drawing) showOwn(f Fractal) {
	d.closeEditor()
	d.do(f.move())
}

// An ownSaver keeps the library's entry for the tab's fractal up to date.
type ownSaver struct {
	journal.Versions[Fractal]
	env     journal.Env
	opening *job.Slot
	last    Fractal // as the previous state had it
}

// add returns a new fractal, which will be saved.
func (s *ownSaver) add(name string, values Values) Fractal {
	f := Fractal{Label: Label{ID: library.NewID(), Name: name}, Values: values}
	s.Mark(f.ID, f, f)
	return f
}

// see marks a fractal as unsaved if it has been changed since the previous state. One that has only been brought
// back into the tab is not saved, since the library may have a later version.
func (s *ownSaver) see(f Fractal) {
	isSameVisit := f.ID != 0 && f.ID == s.last.ID && f.Visit == s.last.Visit
	if isSameVisit && (f.Name != s.last.Name || !maps.Equal(f.Values, s.last.Values)) {
		s.Mark(f.ID, f, s.last)
	}
	s.last = f
}

// identify looks a fractal up in the library, in the background, and adds it if it is not there. It then calls done
// with the fractal under the label of its entry.
func (s *ownSaver) identify(f Fractal, done func(Fractal)) {
	find := func(ctx context.Context, _ job.Progress) (library.Document, error) {
		found, _ := s.env.Library.Find(ctx, f.Describe()) // if the library cannot be read, saving will report that
		return found, ctx.Err()
	}
	job.Start(s.opening, "Opening", find, func(found library.Document, err error) {
		switch {
		case err != nil:
			s.env.Warn(err)
		case s.last.ID != 0 && s.last.Name == f.Name && s.last.Text() == f.Text(): // it may not be saved yet
			done(s.last)
		case found.ID != 0 && (f.Name == "" || f.Name == found.Title):
			f.Label = Label{ID: found.ID, Name: cmp.Or(found.Title, ownName(own))}
			done(f)
		default:
			done(s.add(cmp.Or(f.Name, ownName(own)), f.Values))
		}
	})
}

// TakeChanges implements [journal.Saveable].
func (d *Drawing) TakeChanges() []journal.Change {
	return slices.Concat(d.Journal.TakeChanges(), d.saver.TakeChanges())
}

// MarkUnsaved implements [journal.Saveable].
func (d *Drawing) MarkUnsaved() {
	d.Journal.MarkUnsaved()
	if f := d.Now().OwnFractal(); f.ID != 0 {
		d.saver.Mark(f.ID, f, f)
	}
}

// Present implements [journal.FilePart]. The file has the user's own fractal only if that is on show, and never its
// ID, which means nothing in another library.
func (d *Drawing) Present() journal.SectionEncoder {
	state := d.Now()
	state.Own = Label{Name: state.Own.Name}
	if !d.IsOwn() {
		state.Own = Label{}
		state.Values = maps.Clone(state.Values)
		delete(state.Values, own.Name)
	}
	return journal.EncodeSection[State, Move](state, d.settings)
}
