// Package salvage reads the records that survive in a damaged SQLite file.
//
// SQLite stops at the first bad page of a table, and reads nothing at all if the first page of the file
// is bad. Its own recovery extension is not part of the Go driver. So this package reads the b-trees
// directly, as https://www.sqlite.org/fileformat.html describes them.
//
// It walks each tree from its root. If that meets damage, some sound pages may have been cut off from
// their tree, so it then walks every other page that is not on the list of free pages. A free page is
// left out because it still holds old versions of rows.
package salvage

import (
	"database/sql/driver"
	"encoding/binary"
	"errors"
	"io"
)

// PageSize is SQLite's default, and the only size that is read.
const PageSize = 4096

// The first byte of a page of a b-tree. A table WITHOUT ROWID is stored as an index.
const (
	indexInterior = 2
	tableInterior = 5
	indexLeaf     = 10
	tableLeaf     = 13
)

// A Record is a row of a table or an entry of an index. The file does not say which one it belongs to.
type Record struct {
	// RowID is nil unless the record is a row of a table that has row IDs.
	RowID *int64
	// Values are of the types int64, float64, string and []byte, or nil.
	Values []driver.Value
}

// Read calls visit with each record that can be read from a file of the given size. trees is the number of
// tables and indexes in the file. Their root pages must be pages 2, 3 and so on, as they are if all were
// created before any row was written. Read skips over damage, and returns only errors from file or visit.
func Read(file io.ReaderAt, size int64, trees int, visit func(Record) error) error {
	pages := (size + PageSize - 1) / PageSize
	r := reader{file: file, visit: visit, taken: make([]bool, pages+1)}
	for tree := range trees {
		r.walk(uint32(firstRoot + tree))
	}
	if !r.damaged {
		return r.err
	}
	r.takeFreePages()
	for number := range r.taken {
		r.walk(uint32(number))
	}
	return r.err
}

// firstRoot is the page after the one with the file's header and schema. Pages count from 1.
const firstRoot = 2

type reader struct {
	file    io.ReaderAt
	visit   func(Record) error
	taken   []bool // by page number: whether the page has been used, so that no loop is followed twice
	damaged bool   // whether anything could not be read
	err     error  // the first error from file or visit
}

// page returns a page, with zeros for any part that is past the end of the file.
func (r *reader) page(number uint32) []byte {
	page := make([]byte, PageSize)
	_, err := r.file.ReadAt(page, int64(number-1)*PageSize)
	if r.err == nil && !errors.Is(err, io.EOF) {
		r.err = err
	}
	return page
}

// available reports whether a page is in the file and has not been used.
func (r *reader) available(number uint32) bool {
	return r.err == nil && number >= firstRoot && int64(number) < int64(len(r.taken)) && !r.taken[number]
}

// walk visits the records of a page and of the pages under it.
func (r *reader) walk(number uint32) {
	if !r.available(number) {
		r.damaged = true
		return
	}
	page := r.page(number)
	kind := page[0]
	isInterior := kind == indexInterior || kind == tableInterior
	pointers := page[8:]
	if isInterior {
		pointers = page[12:]
	}
	cells := int(binary.BigEndian.Uint16(page[3:]))
	if !isInterior && kind != indexLeaf && kind != tableLeaf || 2*cells > len(pointers) {
		r.damaged = true
		return
	}

	r.taken[number] = true
	for i := range cells {
		offset := int(binary.BigEndian.Uint16(pointers[2*i:]))
		r.readCell(kind, &cursor{rest: page[min(offset, PageSize):]})
	}
	if isInterior {
		lastChild := binary.BigEndian.Uint32(page[8:])
		r.walk(lastChild)
	}
}

func (r *reader) readCell(kind byte, cell *cursor) {
	if kind == indexInterior || kind == tableInterior {
		r.walk(cell.pageNumber())
	}
	if kind == tableInterior {
		return
	}

	var record Record
	size := cell.varint()
	if kind == tableLeaf {
		record.RowID = new(int64(cell.varint()))
	}
	record.Values = decodeRecord(r.payload(kind, size, cell))
	if record.Values == nil {
		r.damaged = true
	} else if r.err == nil {
		r.err = r.visit(record)
	}
}

// payload returns the bytes of a cell's record, which may go on in a chain of overflow pages.
// It returns nil if some are missing.
func (r *reader) payload(kind byte, size uint64, cell *cursor) []byte {
	payload := append([]byte(nil), cell.take(localSize(kind, size))...)
	for uint64(len(payload)) < size && !cell.overrun {
		next := cell.pageNumber()
		if !r.available(next) {
			return nil
		}
		page := r.page(next)
		// An overflow page starts with a page number, whose top byte is 0. Anything else is a tree's page, or
		// garbage.
		if page[0] != 0 {
			return nil
		}
		r.taken[next] = true
		content := page[4:]
		payload = append(payload, content[:min(uint64(len(content)), size-uint64(len(payload)))]...)
		cell = &cursor{rest: page}
	}
	if cell.overrun {
		return nil
	}
	return payload
}

// localSize returns how much of a payload is in the cell itself.
func localSize(kind byte, size uint64) uint64 {
	const least = (PageSize-12)*32/255 - 23
	most := uint64((PageSize-12)*64/255 - 23)
	if kind == tableLeaf {
		most = PageSize - 35
	}
	if size <= most {
		return size
	}
	if local := least + (size-least)%(PageSize-4); local <= most {
		return local
	}
	return least
}

// takeFreePages marks the free pages as used. They are listed on a chain of trunk pages.
func (r *reader) takeFreePages() {
	const firstTrunkOffset = 32
	trunk := binary.BigEndian.Uint32(r.page(1)[firstTrunkOffset:])
	for r.available(trunk) {
		r.taken[trunk] = true
		list := cursor{rest: r.page(trunk)}
		trunk = list.pageNumber()
		count := list.pageNumber()
		for range min(count, PageSize/4) {
			if free := list.pageNumber(); r.available(free) {
				r.taken[free] = true
			}
		}
	}
}
