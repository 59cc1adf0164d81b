package drawing

import (
	"cmp"
	"errors"

	"puzzlebench/canvas"
	"puzzlebench/canvas/figure"
	"puzzlebench/ui/internal/core/trace"
	"puzzlebench/ui/internal/core/viewport"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/model/check"
	"puzzlebench/ui/internal/model/mycode"
	"puzzlebench/ui/internal/storage/journal"
)

// A View shows a drawing. The drawing tells it what has changed, and it then asks the drawing for the details.
type View interface {
	// FigureChanged is called when a different figure is chosen, before Moved.
	FigureChanged()
	// Moved is called when the state has changed, before Changed.
	Moved()
	// Changed is called after any change that is worth saving.
	Changed()
	// Previewed is called after a change that is not saved, such as each step of a drag or of the
	// figure's growth, or choosing another copy.
	Previewed()
	// Stepped is called when the walk-through moves to another step, and when the walk-through or the editor
	// opens or closes.
	Stepped()
	// LookWith is called when saved work is restored, with the camera that was saved with it.
	LookWith(viewport.Camera)
}

// Settings holds the choices that are saved with the drawing but are not affected by Undo.
type Settings struct {
	ColorByDepth bool            `json:"colorByDepth,omitempty"`
	Camera       viewport.Camera `json:"camera,omitzero"`
}

// Validate implements [journal.Settings]. Every camera is valid, because the view clamps it to the figure.
func (Settings) Validate() error { return nil }

// A Drawing is the model of the Drawings tab. It is used only on the window's thread.
type Drawing struct {
	*journal.Journal[State, Move, Settings]
	// Player holds the trace while the walk-through is open.
	Player *trace.Player
	// Editor is nil unless the copies of a fractal are being edited.
	Editor *Editor

	view     View
	reporter words.Reporter
	settings Settings
	growth   growth
	mine     mine
	saver    ownSaver
	// pointer is where the mouse is, or nil, and pixel is the length of a pixel there.
	pointer *canvas.Point
	pixel   float64

	// These are derived from the present state.
	entry      Entry
	figure     figure.Figure
	call       CourseCall
	isExercise bool // whether there is such a call
}

// New returns a drawing of the first figure. Call [Drawing.StateChanged] once the view is ready.
func New(env journal.Env, file *mycode.File, view View) *Drawing {
	d := &Drawing{Player: trace.NewPlayer(env.Jobs, view.Stepped), view: view, reporter: env}
	d.growth.ticker = env.Jobs.NewTicker()
	d.mine = mine{file: file, drawing: env.Jobs.NewSlot(), recording: env.Jobs.NewSlot()}
	d.saver = ownSaver{env: env, opening: env.Jobs.NewSlot()}
	file.Follow(d)
	d.Journal = journal.New[State, Move](env, d, firstState(), Settings{})
	return d
}

// Settings implements [journal.Owner].
func (d *Drawing) Settings(bool) Settings { return d.settings }

// Resumed implements [journal.Owner].
func (d *Drawing) Resumed(saved Settings) {
	d.settings = saved
	d.saver.last = d.Now().OwnFractal()
	d.StateChanged()
	d.view.LookWith(saved.Camera)
}

// Opened implements [journal.Owner].
func (d *Drawing) Opened(state State, saved Settings) {
	open := func() {
		d.Replace(state)
		d.Resumed(saved)
	}
	if state.Own.Name == "" {
		open()
		return
	}
	d.saver.identify(state.OwnFractal(), func(f Fractal) {
		state.Own = *f.move().Own
		open()
	})
}

// StateChanged implements [journal.Owner].
func (d *Drawing) StateChanged() {
	d.growth.stop()
	d.saver.see(d.Now().OwnFractal())
	earlier := d.entry
	d.entry, _ = findEntry(d.Now().Figure) // the state is valid, so neither call fails
	d.figure, _ = d.entry.Build(d.values())
	d.call, d.isExercise = d.entry.CourseCall(d.values())
	if d.IsOwn() {
		d.entry.Title = cmp.Or(d.Now().Own.Name, own.Title)
	}
	if earlier.Name != d.entry.Name {
		d.figureChanged(earlier)
	}
	if d.Editing() {
		d.Editor.stateChanged()
	}
	d.drawMine()
	if d.Walking() {
		d.openTrace() // the figure's steps have changed, so restart the walk-through
	}
	d.view.Moved()
	d.view.Changed()
}

// figureChanged closes whatever showed the earlier figure. The editor stays open while an example becomes the user's
// own fractal, or Undo takes that back.
func (d *Drawing) figureChanged(earlier Entry) {
	d.mine.run = check.Run{}
	d.Player.Close()
	if !d.IsMadeOfCopies() || !d.IsOwn() && earlier.Name != own.Name {
		d.Editor = nil
	}
	d.view.FigureChanged()
}

func (d *Drawing) values() Values { return d.Now().Values[d.Now().Figure] }

func (d *Drawing) do(move Move) {
	if err := d.Make(move.Compact(d.Now())); err != nil {
		d.reporter.Warn(err)
	}
}

// Figure returns the catalog's entry for the present figure.
func (d *Drawing) Figure() Entry { return d.entry }

// Picture returns the figure as it is displayed.
func (d *Drawing) Picture() canvas.Picture {
	if d.Editing() {
		return d.Editor.picture()
	}
	if d.Growing() {
		return d.grownPicture()
	}
	if fractal, ok := d.fractal(); ok {
		return fractal
	}
	if picture, ok := d.sketch(); ok {
		return picture.Pointed(d.pointer, d.pixel)
	}
	return d.figure
}

// Export returns the figure to write to a file. It has no handles, and more detail than the window has time to
// draw.
func (d *Drawing) Export() canvas.Picture {
	if picture, ok := d.sketch(); ok {
		return picture.Bare()
	}
	fractal, ok := d.fractal()
	if !ok {
		return d.figure
	}
	if made, ok := fractal.(figure.SelfSimilar); ok {
		made.Thorough = true
		return made
	}
	return fractal
}

// Show shows the figure at an index of [Catalog].
// The user's own fractal can be shown only if there is one.
func (d *Drawing) Show(index int) {
	if name := Catalog[index].Name; name != own.Name || d.HasOwn() {
		d.closeEditor()
		d.do(Move{Figure: name})
	}
}

// ShowNext shows the next figure, or the previous one if step is -1. It wraps round at the ends.
func (d *Drawing) ShowNext(step int) {
	count := len(Catalog)
	if !d.HasOwn() {
		count--
	}
	d.Show((EntryIndex(d.entry.Name) + step + count) % count)
}

// Reset restores the figure's default parameters. It leaves the user's own fractal alone.
func (d *Drawing) Reset() {
	if !d.IsOwn() {
		d.do(Move{Figure: d.entry.Name, Values: d.entry.Defaults(), Reset: true})
	}
}

// Value returns a parameter as it was typed.
func (d *Drawing) Value(key Key) string { return d.entry.Value(d.values(), key) }

// SetValue changes a parameter. If the figure cannot be built with the new text, nothing changes. An error
// about this parameter does not name it, since the error is shown beside its field.
func (d *Drawing) SetValue(key Key, text string) error {
	move := Move{Figure: d.entry.Name, Values: d.entry.With(d.values(), key, text)}
	err := d.Make(move.Compact(d.Now()))
	paramErr, ok := errors.AsType[*paramError](err)
	if ok && paramErr.Key == key {
		return paramErr.Err
	}
	return err
}

// Count returns the value that the arrow keys change.
func (d *Drawing) Count() int { return d.entry.Count(d.values()) }

// SetCount sets the value that the arrow keys change, clamped to its range.
func (d *Drawing) SetCount(n int) {
	d.StopGrowing()
	changed := d.entry.WithCount(d.values(), n)
	if d.entry.Count(changed) != d.Count() {
		d.do(Move{Figure: d.entry.Name, Values: changed})
	}
}

// ColorByDepth reports whether each level of a fractal has its own colour.
func (d *Drawing) ColorByDepth() bool { return d.settings.ColorByDepth }

// SetColorByDepth sets whether each level of a fractal has its own colour.
func (d *Drawing) SetColorByDepth(on bool) {
	d.settings.ColorByDepth = on
	d.view.Changed()
}

// Camera returns where the user has zoomed and panned to.
func (d *Drawing) Camera() viewport.Camera { return d.settings.Camera }

// SetCamera records where the user has zoomed and panned to, so that it is saved.
func (d *Drawing) SetCamera(c viewport.Camera) {
	d.settings.Camera = c
	d.view.Changed()
}

// Zoomed reports whether only a part of the figure is in view.
func (d *Drawing) Zoomed() bool { return d.settings.Camera.Zoomed() }
