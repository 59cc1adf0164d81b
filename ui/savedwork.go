package ui

// This file reads what a window was left with. It needs no window, so it runs while one is being made.

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	"puzzlebench/ui/internal/collection/importer"
	"puzzlebench/ui/internal/core/words"
	"puzzlebench/ui/internal/storage/journal"
	"puzzlebench/ui/internal/storage/library"
)

// savedWork is the library, with the number under which this window's sections are saved in it.
type savedWork struct {
	folder  string
	library *library.Library
	number  int
	release func()

	first  chan reading // delivers the reading that began with the program
	cancel func()       // ends that reading

	mu       sync.Mutex    // guards the rest
	message  words.Message // about a repair or a missing library, until the window has taken it
	listener func()        // is called after a repair or a loss, or is nil
}

// A reading is one attempt to read how a window was left.
type reading struct {
	sections map[string]journal.Saved
	damage   error // what could not be read of the files of format version 1
	err      error // why nothing has been read
}

// openSavedWork starts to read the library in a folder, which is "" if there is none.
func openSavedWork(folder string) *savedWork {
	ctx, cancel := context.WithCancel(context.Background())
	s := &savedWork{folder: folder, library: importer.LibraryIn(folder), first: make(chan reading, 1), cancel: cancel}
	s.library.LongestWait = 5 * time.Second // after which the window shows "Not saved", and tries again
	s.library.OnReplaced = s.replaced
	s.number, s.release = s.library.ClaimWindow()
	go func() { s.first <- s.read(ctx) }()
	return s
}

func (s *savedWork) read(ctx context.Context) reading {
	damage, err := importer.Version1(ctx, s.library)
	if err != nil {
		return reading{err: err}
	}
	if damage != nil {
		damage = fmt.Errorf("%w. The rest is in the library, and the file is as it was", damage)
	}
	sections, err := journal.ReadWindow(ctx, s.library, s.number)
	return reading{sections: sections, damage: damage, err: err}
}

// firstReading returns the reading that began with the program, or nil if giveUp delivers first.
func (s *savedWork) firstReading(giveUp <-chan time.Time) *reading {
	select {
	case r := <-s.first:
		return &r
	case <-giveUp:
		return nil
	}
}

func (s *savedWork) replaced(message words.Message) {
	s.mu.Lock()
	s.message = cmp.Or(message, s.message)
	listener := s.listener
	s.mu.Unlock()
	if listener != nil {
		listener()
	}
}

// listen has a function called, in the background, whenever the library is repaired or goes missing.
func (s *savedWork) listen(listener func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.listener = listener
}

// takeMessage returns the news of a repair or a loss that the user has yet to be told, or the zero Message.
func (s *savedWork) takeMessage() words.Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	message := s.message
	s.message = words.Message{}
	return message
}

func (s *savedWork) close() {
	s.cancel()
	s.library.Close()
	s.release()
}
