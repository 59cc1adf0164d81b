package e2e

import (
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

func TestLinksAndFilesAreDropped(t *testing.T) {
	a := newDesktop(t).launch()
	a.drop("https://puzz.link/p?shikaku/5/4/2h3i3i22i2g33\r\n")
	a.wantTitle("4×5")
	a.drop("# a comment\r\nhttps://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/rect.html#3x2%3A2a4c")
	a.wantTitle("2×3")

	path := filepath.Join(t.TempDir(), "100% a card #1?.txt")
	if err := os.WriteFile(path, []byte("PunchCard(3, 3, [(0, 0)])"), 0o600); err != nil {
		t.Fatal(err)
	}
	file := url.URL{Scheme: "file", Host: "localhost", Path: path}
	a.drop(file.String() + "\r\n")
	a.wantTitle("Sturdy, 1 hole")
}

// A dragSource is the giving side of XDND, the protocol of drag and drop.
type dragSource struct {
	t      *testing.T
	conn   *xgb.Conn
	window xproto.Window
}

// drop drops a text/uri-list on the window, as a browser or a file manager does.
func (a *app) drop(uriList string) {
	a.t.Helper()
	xgb.Logger.SetOutput(io.Discard) // it remarks that the display needs no password
	conn, err := xgb.NewConnDisplay(a.display)
	if err != nil {
		a.t.Fatal(err)
	}
	defer conn.Close()

	s := dragSource{t: a.t, conn: conn}
	s.window, err = xproto.NewWindowId(conn)
	s.check(err)
	root := xproto.Setup(conn).DefaultScreen(conn).Root
	xproto.CreateWindow(conn, 0, s.window, root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil)
	xproto.SetSelectionOwner(conn, s.window, s.atom("XdndSelection"), xproto.TimeCurrentTime)

	target, err := strconv.ParseUint(a.window, 10, 32)
	s.check(err)
	const version = 5 << 24
	s.tell(xproto.Window(target), "XdndEnter", version, uint32(s.atom("text/uri-list")))
	s.tell(xproto.Window(target), "XdndDrop", 0, xproto.TimeCurrentTime)
	s.serve(uriList)

	// The source must last until the target says that it has finished.
	if _, err := conn.WaitForEvent(); err != nil {
		a.t.Fatal(err)
	}
}

func (s dragSource) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s dragSource) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(s.conn, false, uint16(len(name)), name).Reply()
	s.check(err)
	return reply.Atom
}

func (s dragSource) tell(target xproto.Window, message string, flags, argument uint32) {
	data := xproto.ClientMessageDataUnionData32New([]uint32{uint32(s.window), flags, argument, 0, 0})
	event := xproto.ClientMessageEvent{Format: 32, Window: target, Type: s.atom(message), Data: data}
	s.check(xproto.SendEventChecked(s.conn, false, target, 0, string(event.Bytes())).Check())
}

// serve answers the target's request for what was dropped.
func (s dragSource) serve(text string) {
	event, err := s.conn.WaitForEvent()
	request, ok := event.(xproto.SelectionRequestEvent)
	if !ok {
		s.t.Fatalf("got %v and %v, want a request for the selection", event, err)
	}
	xproto.ChangeProperty(s.conn, xproto.PropModeReplace, request.Requestor, request.Property, request.Target,
		8, uint32(len(text)), []byte(text))
	answer := xproto.SelectionNotifyEvent{
		Time:      request.Time,
		Requestor: request.Requestor,
		Selection: request.Selection,
		Target:    request.Target,
		Property:  request.Property,
	}
	s.check(xproto.SendEventChecked(s.conn, false, request.Requestor, 0, string(answer.Bytes())).Check())
}
