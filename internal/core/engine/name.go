package engine

import (
	"fmt"

	"github.com/parlor-games/parlor/internal/core/words"
)

// Name is the score as people read it: "+1.5", "win in 3", "+6 exactly".
// A win or loss is counted in plies.
func (s Score) Name() words.Message {
	switch result := s.Result(); {
	case result == Unknown:
		return words.Text(fmt.Sprintf("%+.1f", s.Value))
	case result == Draw:
		return words.New("search.score.draw")
	case s.Plies > 0:
		return words.New("search.score."+string(result), "Count", s.Plies)
	}
	return words.New("search.score.exact", "Value", fmt.Sprintf("%+.0f", s.Value))
}
