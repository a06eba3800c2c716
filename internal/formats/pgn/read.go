// Package pgn reads and writes Portable Game Notation as Othello sites and
// databases use it: tags in brackets, then numbered moves, with Black first.
package pgn

import (
	"bufio"
	"cmp"
	"iter"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Opens reports whether the line begins with a tag.
func Opens(line string) bool {
	_, _, _, isTag := cutTag(line)
	return isTag
}

// Read yields the games of a text. The hint may be nil.
func Read(text *bufio.Reader, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		reader := reader{hint: hint, yield: yield, current: newSection(hint)}
		for line, err := range scan.Lines(text) {
			if err == nil {
				err = reader.readLine(line)
			}
			if err != nil && (!reader.current.isClosed || reader.finish()) {
				yield(draft.Failed(err))
			}
			if err != nil || reader.stopped {
				return
			}
		}
		reader.current.isLast = true
		reader.finish()
	}
}

type reader struct {
	hint    game.Rules
	yield   func(draft.Game) bool
	stopped bool
	current *section
	// inComment and depth tell what is being skipped: braces, or variations.
	inComment bool
	depth     int
}

// finish yields the current game, and reports whether more are wanted.
func (r *reader) finish() bool {
	if !r.current.isEmpty() && !r.stopped {
		if r.inComment || r.depth > 0 {
			r.current.begin().FailCut()
		}
		r.stopped = !r.yield(r.current.finish())
	}
	r.current, r.inComment, r.depth = newSection(r.hint), false, 0
	return !r.stopped
}

func (r *reader) readLine(line string) error {
	for strings.HasPrefix(line, "[") && (!r.inComment || Opens(line)) {
		name, value, rest, isTag := cutTag(line)
		// A tag that comes again belongs to the next game, after one without moves.
		if _, isRepeated := r.current.tags[name]; isRepeated || r.current.replay != nil {
			r.finish()
		}
		if !isTag {
			r.current.err = cmp.Or(r.current.err, words.Refusal("files.pgn.tag", "Line", draft.Excerpt(line)))
			return nil
		}
		r.current.set(name, value)
		line = rest
	}
	if strings.HasPrefix(line, "%") {
		return nil
	}
	return r.readMoves(line)
}

// readMoves passes on what is outside comments and variations.
func (r *reader) readMoves(line string) error {
	for line != "" {
		marks := "{();"
		if r.inComment {
			marks = "}"
		}
		end := strings.IndexAny(line, marks)
		if end < 0 {
			line, end = line+";", len(line)
		}
		if !r.inComment && r.depth == 0 {
			r.play(line[:end])
		}
		switch line[end] {
		case ';':
			return nil
		case '{', '}':
			r.inComment = !r.inComment
		case '(':
			if r.depth++; r.depth > scan.MaxDepth {
				return scan.TooDeep()
			}
			r.current.hasVariations = true
		case ')':
			r.depth = max(r.depth-1, 0)
		}
		line = line[end+1:]
	}
	return nil
}

func (r *reader) play(text string) {
	for field := range scan.Moves(text) {
		if r.current.isClosed {
			// After a closing result, moves are a game without tags, and other text is nothing.
			if !scan.IsMove(field) {
				return
			}
			r.finish()
		}
		r.current.play(field)
	}
}

// cutTag reads [Name "value"] from the start of a line. The name is in lower case.
func cutTag(line string) (name, value, rest string, ok bool) {
	rest, isOpen := strings.CutPrefix(line, "[")
	name, rest, isQuoted := strings.Cut(rest, `"`)
	if name = strings.TrimSpace(name); !isOpen || !isQuoted || name == "" || strings.ContainsAny(name, " ]") {
		return "", "", "", false
	}
	var text strings.Builder
	for at := 0; at < len(rest); at++ {
		if rest[at] == '\\' && at+1 < len(rest) && (rest[at+1] == '"' || rest[at+1] == '\\') {
			at++
		} else if rest[at] == '"' {
			// Sites forget to escape quotes, so only one before the bracket ends the value.
			if after, isClosed := strings.CutPrefix(strings.TrimLeft(rest[at+1:], " \t"), "]"); isClosed {
				return strings.ToLower(name), text.String(), strings.TrimSpace(after), true
			}
		}
		text.WriteByte(rest[at])
	}
	return "", "", "", false
}
