// Package ui is Puzzlebench's window: its tabs, menus and theme.
package ui

import (
	"errors"
	"io"
	"log"
	"os"
	"runtime"
	"runtime/debug"
	"sync"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"

	"puzzlebench/ui/cli"
	_ "puzzlebench/ui/internal/locale" // keeps Fyne quiet as it starts
	"puzzlebench/ui/internal/look"
	"puzzlebench/ui/internal/store"
)

var (
	errNoDisplay = errors.New("cannot open a window: there is no display (check DISPLAY); the subcommands in --help work without one")
	errNoOpenGL  = errors.New("cannot open a window: the display has no OpenGL 2 (install a graphics driver or Mesa, such as libgl1-mesa-dri); " +
		"the subcommands in --help work without it")
)

// Run shows the window, and returns when it is closed.
func Run(app fyne.App, request cli.WindowRequest) error {
	// Fyne reports a failure to start by logging several lines. Ours is one.
	log.SetOutput(io.Discard)
	// Collecting would slow the first paint, and little garbage is made before it.
	gcPercent := debug.SetGCPercent(-1)
	native, err := newNativeWindow(app)
	if err != nil {
		return err
	}
	main := thread{do: fyne.Do}
	w := newWindow(app, native, store.Folder(), main.post)
	// The fonts are parsed while Show starts OpenGL. It asks for the content's size only after that, and before it paints.
	var fonts sync.WaitGroup
	fonts.Go(look.LoadFonts)
	w.root.beforeMeasuring = func() {
		fonts.Wait()
		w.lay(request.Tab)
	}
	native.Show()
	if !isOnScreen(native) {
		return errNoOpenGL
	}
	log.SetOutput(os.Stderr)
	debug.SetGCPercent(gcPercent)
	w.start(request)
	go debug.FreeOSMemory() // parsing the fonts leaves megabytes that an idle window would never collect
	dropStopHook(app)
	app.Run()
	main.close()
	w.stop()
	return nil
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
