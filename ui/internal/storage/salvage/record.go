package salvage

// This file decodes a record: a header that gives the serial type of each value, and then the values.

import (
	"database/sql/driver"
	"math"
)

// A cursor reads bytes from the start of a slice. Past the end it returns zeros, and sets overrun.
type cursor struct {
	rest    []byte
	overrun bool
}

// take returns the next n bytes, or nil if there are fewer.
func (c *cursor) take(n uint64) []byte {
	if n > uint64(len(c.rest)) {
		c.overrun = true
		return nil
	}
	taken := c.rest[:n]
	c.rest = c.rest[n:]
	return taken
}

// integer reads a signed, big-endian integer of n bytes.
func (c *cursor) integer(n uint64) int64 {
	var value int64
	for i, b := range c.take(n) {
		if i == 0 {
			value = int64(int8(b))
		} else {
			value = value<<8 | int64(b)
		}
	}
	return value
}

func (c *cursor) pageNumber() uint32 { return uint32(c.integer(4)) }

// varint reads SQLite's integer of 1 to 9 bytes. Unlike that of encoding/binary, it is big-endian.
func (c *cursor) varint() uint64 {
	var value uint64
	for range 8 {
		b := byte(c.integer(1))
		value = value<<7 | uint64(b&0x7F)
		if b < 0x80 {
			return value
		}
	}
	return value<<8 | uint64(byte(c.integer(1)))
}

// decodeRecord returns nil unless the payload is exactly one record.
func decodeRecord(payload []byte) []driver.Value {
	body := cursor{rest: payload}
	headerSize := (&cursor{rest: payload}).varint()
	header := cursor{rest: body.take(headerSize)}
	header.varint() // the size, which counts itself

	var values []driver.Value
	for len(header.rest) > 0 {
		values = append(values, body.value(header.varint()))
	}
	if header.overrun || body.overrun || len(body.rest) > 0 {
		return nil
	}
	return values
}

// value reads a value of a serial type.
func (c *cursor) value(serialType uint64) driver.Value {
	switch serialType {
	case 0, 10, 11: // the last two are reserved
		return nil
	case 1, 2, 3, 4:
		return c.integer(serialType)
	case 5:
		return c.integer(6)
	case 6:
		return c.integer(8)
	case 7:
		return math.Float64frombits(uint64(c.integer(8)))
	case 8:
		return int64(0)
	case 9:
		return int64(1)
	}
	data := c.take((serialType - 12) / 2)
	if serialType%2 == 0 {
		return data
	}
	return string(data)
}
