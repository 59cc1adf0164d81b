package notation

// A pzprv3 file may end with "info:" and a JSON object, which holds its title and author.

import (
	"encoding/json"
	"strings"
)

const pzprInfoPrefix = "info:"

type pzprInfo struct {
	Metadata pzprMetadata `json:"metadata"`
}

type pzprMetadata struct {
	Title  string `json:"title,omitempty"`
	Author string `json:"author,omitempty"`
}

// PzprInfo returns the tail of a pzprv3 file, or "" if there is nothing to put in it.
func PzprInfo(title, author string) string {
	if title == "" && author == "" {
		return ""
	}
	info := pzprInfo{Metadata: pzprMetadata{Title: title, Author: author}}
	text, _ := json.MarshalIndent(info, "", " ") // strings can always be written
	// A reader may take any slash for a line end.
	return pzprInfoPrefix + strings.ReplaceAll(string(text), "/", `\u002f`) + "\n"
}

// cutPzprInfo parts a file from its tail. A tail that cannot be read is no reason to refuse the puzzle.
func cutPzprInfo(text string) (body string, metadata pzprMetadata) {
	body, tail, found := strings.Cut(text, pzprInfoPrefix+"{")
	if !found {
		return text, metadata
	}
	var info pzprInfo
	_ = json.NewDecoder(strings.NewReader("{" + tail)).Decode(&info)
	return body, info.Metadata
}
