package review

import "github.com/parlor-games/parlor/internal/core/engine"

// Grade is the verdict on one line of an analysis, beside its best.
func Grade(line, best engine.Line) Verdict { return Move{Played: line}.against(best).Verdict }
