package ui

import (
	"encoding/json"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/core/job"
	"puzzlebench/ui/internal/storage/library"
	"puzzlebench/ui/internal/widget/look"
	"puzzlebench/ui/internal/widget/page"
)

// appearance is the window's size, its theme and the size of its text.
type appearance struct {
	app     fyne.App
	native  fyne.Window
	portal  *portalTheme
	post    func(func())
	changed func() // is called when the user has made a choice

	saved      savedWindow // as it was at the last stop, and then as it changes
	dark       bool
	scale      float32     // of the text in the theme that is in use
	presenting bool        // the window fills the screen, with large text
	settling   *job.Ticker // runs from a resize until the size has stopped changing
}

// savedWindow is the window's own section of the saved work.
type savedWindow struct {
	Tab    library.KindID `json:"tab"`
	Width  float32        `json:"width"`
	Height float32        `json:"height"`
	// Dark is missing while the theme follows the system's.
	Dark     *bool    `json:"dark,omitempty"`
	TextSize textSize `json:"textSize,omitempty"`

	Followed page.Followed `json:"followed,omitempty"`
}

// size returns the saved size if it is a sensible one, and otherwise the size of a first start.
func (s savedWindow) size() fyne.Size {
	const smallest, largest = 300, 16_384
	if min(s.Width, s.Height) < smallest || max(s.Width, s.Height) > largest {
		return fyne.NewSize(1120, 740)
	}
	return fyne.NewSize(s.Width, s.Height)
}

// load takes the choices from the window's section of a reading, if it has one. It does not act on them.
func (a *appearance) load(r reading) error {
	saved, found := r.sections[windowSection]
	if !found {
		return nil
	}
	a.saved = savedWindow{}
	return json.Unmarshal(saved.Section, &a.saved)
}

// reload is load for a window that is already on show, and acts on the choices.
func (a *appearance) reload(r reading) error {
	err := a.load(r)
	a.updateTheme()
	a.restoreSize()
	return err
}

// wantsDark is the user's choice, or else the portal's, or else Fyne's idea of the system's.
func (a *appearance) wantsDark() bool {
	if a.saved.Dark != nil {
		return *a.saved.Dark
	}
	if dark := a.portal.dark.Load(); dark != nil {
		return *dark
	}
	return a.app.Settings().ThemeVariant() == theme.VariantDark
}

// setFirstTheme must come before any widget: until the app runs, Fyne would keep icons in the colours
// of an earlier theme.
func (a *appearance) setFirstTheme() {
	a.dark = a.wantsDark()
	appSettings := a.app.Settings()
	overrider, canOverride := appSettings.(interface{ OverrideTheme(fyne.Theme, string) })
	if hasPortal || !canOverride {
		appSettings.SetTheme(a.newTheme())
		return
	}

	// Fyne watches the system only if SetTheme has not been called by the time that the app runs.
	overrider.OverrideTheme(a.newTheme(), "")
	a.app.Lifecycle().SetOnStarted(func() { appSettings.SetTheme(a.newTheme()) })
	appSettings.AddListener(func(fyne.Settings) { a.post(a.updateTheme) })
}

// followPortal passes the portal's changes to the window's thread. It never returns.
func (a *appearance) followPortal() {
	for range a.portal.changed {
		a.post(a.updateTheme)
	}
}

// updateTheme applies the theme if its colours or the size of its text should change.
func (a *appearance) updateTheme() {
	if dark := a.wantsDark(); dark != a.dark || a.textScale() != a.scale {
		a.dark = dark
		a.applyTheme()
	}
}

func (a *appearance) newTheme() *look.Theme {
	a.scale = a.textScale()
	return look.New(a.dark, a.scale)
}

// applyTheme also fills the screen, or stops doing so, as a presentation needs. It never changes the theme while the
// window fills the screen: Fyne would then forget the window's size, and the desktop would move it to the corner.
func (a *appearance) applyTheme() {
	if a.native.FullScreen() {
		a.native.SetFullScreen(false)
		a.native.Resize(a.saved.size())
	}
	a.app.Settings().SetTheme(a.newTheme())
	if a.presenting {
		a.native.SetFullScreen(true)
	}
}

// chooseTheme keeps to the dark or the light theme, or follows the system if dark is nil.
func (a *appearance) chooseTheme(dark *bool) {
	a.saved.Dark = dark
	a.updateTheme()
	a.changed()
}

func (a *appearance) toggleTheme() { a.chooseTheme(new(!a.dark)) }

// A textSize is a percentage of the usual size.
type textSize int

const (
	usualText      textSize = 100
	presentingText textSize = 150
)

var textSizes = []textSize{usualText, 115, 130, 150}

// chosenTextSize returns the user's choice, which a damaged file cannot make unreadable.
func (a *appearance) chosenTextSize() textSize {
	if slices.Contains(textSizes, a.saved.TextSize) {
		return a.saved.TextSize
	}
	return usualText
}

// textScale returns the factor by which text is enlarged now.
func (a *appearance) textScale() float32 {
	scale := a.chosenTextSize().factor() * textSizeFor(a.saved.size()).factor()
	if a.presenting {
		return max(scale, presentingText.factor())
	}
	return scale
}

func (s textSize) factor() float32 { return float32(s) / float32(usualText) }

// textSizeFor returns how much a large window enlarges its text. It grows in steps, since a change of theme is slow.
func textSizeFor(window fyne.Size) textSize {
	switch {
	case window.Width >= 2200 && window.Height >= 1200:
		return 160
	case window.Width >= 1700 && window.Height >= 950:
		return 130
	case window.Width >= 1350 && window.Height >= 800:
		return 115
	}
	return usualText
}

// resized fits the text to the window, once the user has stopped dragging its edge.
func (a *appearance) resized() {
	const pause = 200 * time.Millisecond
	a.settling.Start(pause, func() bool {
		a.rememberSize()
		a.updateTheme()
		return false
	})
}

func (a *appearance) chooseTextSize(size textSize) {
	a.saved.TextSize = size
	a.applyTheme()
	a.changed()
}

// setPresenting fills the screen and enlarges the text, or stops doing so.
func (a *appearance) setPresenting(presenting bool) {
	a.presenting = presenting
	a.applyTheme()
}

// rememberSize notes the size of the window, unless it fills the screen for now.
func (a *appearance) rememberSize() {
	if !a.presenting {
		size := a.native.Canvas().Size()
		a.saved.Width, a.saved.Height = size.Width, size.Height
	}
}

// restoreSize gives the window the size that was noted, unless it fills the screen for now.
func (a *appearance) restoreSize() {
	if !a.presenting {
		a.native.Resize(a.saved.size())
	}
}
