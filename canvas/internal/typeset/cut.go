package typeset

import "github.com/go-text/typesetting/segmenter"

// Cut returns the first limit letters of text. A letter with its marks, or an emoji sequence, counts as one.
func Cut(text string, limit int) string {
	if len(text) <= limit {
		return text
	}

	// A long text is not read to its end. No real letter has this many characters.
	const maxCluster = 32
	var chars []rune
	for _, r := range text {
		if len(chars) == limit*maxCluster {
			break
		}
		chars = append(chars, r)
	}

	var clusters segmenter.Segmenter
	clusters.Init(chars)
	it := clusters.GraphemeIterator()
	for count := 0; it.Next(); count++ {
		if count == limit {
			return string(chars[:it.Grapheme().Offset])
		}
	}
	return string(chars)
}
