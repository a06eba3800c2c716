package archive

import (
	"strconv"

	"github.com/parlor-games/parlor/internal/core/words"
)

// ParseID reads the id of a stored game.
func ParseID(text string) (int64, error) {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil || id < 1 {
		return 0, words.Refusal("library.bad-id", "Text", text)
	}
	return id, nil
}
