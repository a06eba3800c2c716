package archive

import (
	"strconv"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Lost names the games of a damaged library that an export could not read.
func Lost(ids []int64, written int) error {
	return words.Failure("library.export.damaged", "Count", len(ids), "IDs", spans(ids), "Written", written)
}

// spans writes rising ids briefly, as in "3-7, 12".
func spans(ids []int64) (texts []string) {
	for first, end := 0, 1; first < len(ids); end++ {
		if end == len(ids) || ids[end] != ids[end-1]+1 {
			text := strconv.FormatInt(ids[first], 10)
			if end-first > 1 {
				text += "-" + strconv.FormatInt(ids[end-1], 10)
			}
			texts, first = append(texts, text), end
		}
	}
	return texts
}
