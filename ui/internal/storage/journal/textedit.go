package journal

// This file describes a change to a text by only the part that differs, so that a keystroke in a long field
// takes little room to save.

import (
	"errors"
	"unicode/utf8"
)

// A TextEdit removes Delete bytes at offset At, and puts Insert in their place.
type TextEdit struct {
	At     int    `json:"at"`
	Delete int    `json:"delete,omitempty"`
	Insert string `json:"insert,omitempty"`
}

// TextEditBetween returns the edit that turns before into after. The edit never splits a UTF-8 character.
func TextEditBetween(before, after string) TextEdit {
	shorter := min(len(before), len(after))
	prefix := 0
	for prefix < shorter && before[prefix] == after[prefix] {
		prefix++
	}
	for prefix > 0 && prefix < len(after) && !utf8.RuneStart(after[prefix]) {
		prefix--
	}

	suffix := 0
	for suffix < shorter-prefix && before[len(before)-1-suffix] == after[len(after)-1-suffix] {
		suffix++
	}
	for suffix > 0 && !utf8.RuneStart(after[len(after)-suffix]) {
		suffix--
	}
	return TextEdit{At: prefix, Delete: len(before) - prefix - suffix, Insert: after[prefix : len(after)-suffix]}
}

// Apply returns the text after the edit.
func (e TextEdit) Apply(text string) (string, error) {
	if e.At < 0 || e.Delete < 0 || e.At > len(text) || e.Delete > len(text)-e.At {
		return "", errors.New("the edit lies outside its text")
	}
	return text[:e.At] + e.Insert + text[e.At+e.Delete:], nil
}
