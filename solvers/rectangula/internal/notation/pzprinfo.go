package notation

// A pzprv3 file may end with "info:" and a JSON object, which holds its author and a comment.
// pzprjs has no field for a title and drops the fields that it does not know, so the title is the comment.

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
)

const pzprInfoPrefix = "info:"

type pzprMetadata struct {
	Title   string `json:"title"` // as version 1.1.0 wrote it
	Comment string `json:"comment"`
	Author  string `json:"author"`
}

// title returns the title, or else the first line of the comment.
func (m pzprMetadata) title() string {
	firstLine, _, _ := strings.Cut(m.Comment, "\n")
	return cmp.Or(m.Title, firstLine)
}

// PzprInfo returns the tail of a pzprv3 file, or "" if there is nothing to put in it.
func PzprInfo(title, author string) string {
	if title == "" && author == "" {
		return ""
	}
	const layout = "{\n \"metadata\": {\n  \"author\": %s,\n  \"comment\": %s\n }\n}\n"
	return pzprInfoPrefix + fmt.Sprintf(layout, pzprString(author), pzprString(title))
}

// pzprEscapes hides the characters that pzprjs acts on even inside a string. It finds the end of
// the tail by counting brackets, and takes any slash for a line end.
var pzprEscapes = strings.NewReplacer("/", `\u002f`, "{", `\u007b`, "}", `\u007d`, "[", `\u005b`, "]", `\u005d`)

func pzprString(text string) string {
	quoted, _ := json.Marshal(text) // a string can always be written
	return pzprEscapes.Replace(string(quoted))
}

// cutPzprInfo parts a file from its tail. A tail that cannot be read is no reason to refuse the puzzle.
func cutPzprInfo(text string) (body string, metadata pzprMetadata) {
	body, tail, found := strings.Cut(text, pzprInfoPrefix+"{")
	if !found {
		return text, metadata
	}
	var info struct {
		Metadata pzprMetadata `json:"metadata"`
	}
	_ = json.NewDecoder(strings.NewReader("{" + tail)).Decode(&info)
	return body, info.Metadata
}
