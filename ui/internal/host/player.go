package host

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"puzzlebench/ui/internal/control"
	"puzzlebench/ui/internal/job"
)

// A Player steps or plays through positions from 0 to a last one, forwards and back.
type Player struct {
	control.Compound
	position, last int64
	speed          int
	onSeek         func()
	ticker         *job.Ticker

	play          *control.Button
	back, forward []fyne.Disableable
}

// speeds is in steps a second.
var speeds = []float64{0.5, 1, 2, 4, 8, 15, 30, 100, 300, 1000}

// NewPlayer returns a player that calls onSeek whenever its position changes.
func (h *Host) NewPlayer(onSeek func()) *Player {
	p := &Player{onSeek: onSeek, ticker: h.Jobs.NewTicker(), speed: 2}
	first := h.Kit.Button("", theme.MediaSkipPreviousIcon(), func() { p.StepBy(-p.last) })
	previous := h.Kit.Button("", theme.NavigateBackIcon(), func() { p.StepBy(-1) })
	next := h.Kit.Button("", theme.NavigateNextIcon(), func() { p.StepBy(1) })
	last := h.Kit.Button("", theme.MediaSkipNextIcon(), func() { p.StepBy(p.last) })
	p.back, p.forward = []fyne.Disableable{first, previous}, []fyne.Disableable{next, last}
	p.play = h.Kit.Button("", theme.MediaPlayIcon(), p.toggle).Primary()
	slider := h.Kit.Slider(0, len(speeds)-1, p.setSpeed)
	slider.Set(0, len(speeds)-1, p.speed)
	p.Compose(p, container.NewVBox(control.Row(first, previous, p.play, next, last), control.Labelled("Speed", slider)))
	return p
}

// Load pauses at a position of a new sequence, without calling back.
func (p *Player) Load(position, last int64) {
	p.position, p.last = min(position, last), last
	p.Pause()
}

// Step returns where the player is.
func (p *Player) Step() int64 { return p.position }

// StepBy pauses, and moves forwards or back as far as it can up to a distance.
func (p *Player) StepBy(distance int64) {
	p.Pause()
	p.goTo(p.position + distance)
}

// goTo moves to a position, or as near as there is one.
func (p *Player) goTo(position int64) {
	if position = min(max(position, 0), p.last); position != p.position {
		p.position = position
		p.showState()
		p.onSeek()
	}
}

// Pause stops playing.
func (p *Player) Pause() {
	p.ticker.Stop()
	p.showState()
}

// toggle plays or pauses. At the end it plays from the start.
func (p *Player) toggle() {
	if p.ticker.Running() {
		p.Pause()
		return
	}
	if p.position == p.last {
		p.goTo(0)
	}
	p.start()
}

func (p *Player) start() {
	const framesPerSecond = 30
	rate := speeds[p.speed]
	stride := int64(max(1, rate/framesPerSecond))
	p.ticker.Start(time.Duration(float64(time.Second)*float64(stride)/rate), func() bool {
		if p.goTo(p.position + stride); p.position == p.last {
			p.Pause()
		}
		return true
	})
	p.showState()
}

func (p *Player) setSpeed(speed int) {
	if p.speed = speed; p.ticker.Running() {
		p.start()
	}
}

func (p *Player) showState() {
	control.Enable(p.position > 0, p.back...)
	control.Enable(p.position < p.last, p.forward...)
	if p.ticker.Running() {
		p.play.Set("", theme.MediaPauseIcon())
	} else {
		p.play.Set("", theme.MediaPlayIcon())
	}
}

// Key plays or pauses on Space, steps on the comma and the full stop, and jumps to the end on End.
func (p *Player) Key(key fyne.KeyName) {
	switch key {
	case fyne.KeySpace:
		p.toggle()
	case fyne.KeyComma:
		p.StepBy(-1)
	case fyne.KeyPeriod:
		p.StepBy(1)
	case fyne.KeyEnd:
		p.StepBy(p.last)
	}
}
