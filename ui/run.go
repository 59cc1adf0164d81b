// Package ui is Puzzlebench's window: its tabs, menus and theme.
package ui

import (
	"errors"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"puzzlebench/ui/cli"
	"puzzlebench/ui/internal/storage/library"
	_ "puzzlebench/ui/internal/widget/locale" // keeps Fyne quiet as it starts
	"puzzlebench/ui/internal/widget/look"
)

var (
	errNoDisplay = errors.New("cannot open a window: there is no display (check DISPLAY); " +
		"the subcommands in --help work without one")
	errNoOpenGL = errors.New("cannot open a window: the display has no OpenGL 2 " +
		"(install a graphics driver or Mesa, such as libgl1-mesa-dri); the subcommands in --help work without it")
)

// Run shows the window, and returns when it is closed.
//
// Fyne does not tell the keyboard's layout. For shortcuts to work on all of them, app should also have
// the method KeyCharacter(us rune) string, which returns what a key types without Shift. The key is
// named by what it types on a US keyboard.
func Run(app fyne.App, request cli.WindowRequest) error {
	main := thread{do: fyne.Do}
	w, err := openWindow(app, request.Tab, watchPortal(), main.post)
	if err != nil {
		return err
	}
	w.start(request)
	w.followFocus()
	go w.appearance.followPortal()
	go debug.FreeOSMemory() // parsing the fonts leaves megabytes that an idle window would never collect
	dropStopHook(app)
	app.Run()
	main.close()
	return w.stop()
}

// openWindow puts a window with one tab on the screen, as soon as it can.
func openWindow(app fyne.App, tab library.KindID, portal *portalTheme, post func(func())) (*window, error) {
	// Fyne logs several lines if it cannot start. They are dropped, since the error that is returned says enough.
	log.SetOutput(io.Discard)
	defer log.SetOutput(os.Stderr)
	// Collecting garbage would slow the first paint, and there is little garbage before it.
	gcPercent := debug.SetGCPercent(-1)
	defer debug.SetGCPercent(gcPercent)

	// The library is read while the display is opened. That takes a few milliseconds at any size, unless
	// the library is busy or has to be repaired.
	const longestWait = 300 * time.Millisecond
	work := openSavedWork(library.Folder())
	native, err := newNativeWindow(app)
	if err != nil {
		work.close()
		return nil, err
	}
	early := work.firstReading(time.After(longestWait))
	<-portal.ready
	w := newWindow(app, native, work, early, portal, post)

	// The first frame is built while Show starts OpenGL. Show asks for the content's size only after that, and
	// before it paints.
	built := make(chan firstFrame, 1)
	go func() { built <- w.buildFirstFrame(tab) }()
	w.root.beforeMeasuring = func() { w.showFirstFrame(<-built) }
	native.Show()
	if !isOnScreen(native) {
		return nil, errNoOpenGL
	}
	return w, nil
}

func newNativeWindow(app fyne.App) (window fyne.Window, err error) {
	defer func() {
		if recover() != nil {
			err = errNoDisplay
		}
	}()
	app.SetIcon(look.WindowIcon)
	return app.NewWindow("Puzzlebench"), nil
}

// isOnScreen reports whether Show made a real window. Without OpenGL it does not, and Run would hang.
func isOnScreen(window fyne.Window) bool {
	native, ok := window.(driver.NativeWindow)
	if !ok || runtime.GOOS == "darwin" {
		return true
	}
	shown := true
	native.RunNative(func(context any) {
		switch c := context.(type) {
		case driver.X11WindowContext:
			shown = c.WindowHandle != 0
		case driver.WindowsWindowContext:
			shown = c.HWND != 0
		}
	})
	return shown
}
