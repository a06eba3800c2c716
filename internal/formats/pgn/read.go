package pgn

import (
	"cmp"
	"iter"
	"strings"
	"unicode/utf8"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// Opens reports whether the line begins with a tag, of which it may hold only the start.
func Opens(line string) bool { return beginsWithTag(line + `"]`) }

func beginsWithTag(line string) bool {
	_, _, _, isTag := cutTag(line)
	return isTag
}

// Read yields the games of a text. The hint may be nil.
func Read(text *scan.Text, hint game.Rules) iter.Seq[draft.Game] {
	return func(yield func(draft.Game) bool) {
		reader := reader{hint: hint, yield: yield, current: newSection(hint)}
		for line, err := range text.Lines(reader.isBetweenGames) {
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
		// Programs and sites that name themselves close a game with its result.
		reader.current.looksCut = reader.previous != nil && reader.previous.isClosed || text.EndsMidLine && (reader.previous != nil || reader.current.tags["site"] != "")
		reader.finish()
	}
}

type reader struct {
	hint              game.Rules
	yield             func(draft.Game) bool
	stopped           bool
	current, previous *section
	// inComment and depth tell whether braces or variations are open.
	inComment bool
	depth     int
	// comment holds the lines of the open comment.
	comment strings.Builder
}

func (r *reader) isBetweenGames() bool {
	replay := r.current.replay
	return !r.inComment && r.depth == 0 && (r.current.isClosed || replay != nil && replay.Position().Outcome().Over)
}

// finish yields the current game, and reports whether more are wanted.
func (r *reader) finish() bool {
	if !r.current.isEmpty() && !r.stopped {
		if r.inComment || r.depth > 0 {
			r.current.begin().FailCut()
		}
		r.stopped, r.previous = !r.yield(r.current.finish()), r.current
	}
	r.current, r.inComment, r.depth = newSection(r.hint), false, 0
	r.comment.Reset()
	return !r.stopped
}

func (r *reader) readLine(line string) error {
	for strings.HasPrefix(line, "[") && (!r.inComment || beginsWithTag(line)) {
		name, value, rest, isTag := cutTag(line)
		// A tag that comes again belongs to the next game, after one without moves. Edax writes Date twice.
		if _, isRepeated := r.current.tags[name]; isRepeated && name != "date" || r.current.replay != nil {
			r.finish()
		}
		if !isTag && !utf8.ValidString(line) {
			r.current.err = scan.WrongCharset()
		}
		if !isTag {
			r.current.err = cmp.Or(r.current.err, words.Refusal("files.pgn.tag", "Line", words.Excerpt(line)))
			return nil
		}
		r.current.set(name, value)
		line = rest
	}
	if strings.HasPrefix(line, "%") && !r.inComment {
		return nil
	}
	return r.readMoves(line)
}

// readMoves passes on the moves, the comments and the variations.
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
		if r.inComment {
			r.comment.WriteString(line[:end] + " ")
		} else if !r.isAside() {
			r.play(line[:end])
		}
		if r.comment.Len() > scan.MaxLine {
			return &scan.Fatal{Cause: words.Refusal("files.tree.long-value", "Most", scan.MaxLine)}
		}
		switch line[end] {
		case ';':
			r.keep(line[end+1:])
			return nil
		case '{':
			r.inComment = true
		case '}':
			r.inComment = false
			if r.keep(r.comment.String()); r.comment.String() == " " && !r.isAside() {
				r.current.blankLine()
			}
			r.comment.Reset()
		case '(':
			if r.depth++; r.depth > scan.MaxDepth {
				return scan.TooDeep()
			}
			if !r.current.isClosed {
				r.current.open()
			}
		case ')':
			r.depth = max(r.depth-1, 0)
			r.current.close()
		}
		line = line[end+1:]
	}
	return nil
}

// isAside reports whether the text is in parentheses after the game's result, where it is no variation.
func (r *reader) isAside() bool { return r.depth > 0 && r.current.isClosed }

func (r *reader) keep(text string) {
	if !r.isAside() && strings.TrimSpace(text) != "" {
		r.current.comment(text)
	}
}

func (r *reader) play(text string) {
	for field := range scan.Moves(text) {
		if r.current.isClosed {
			// After a closing result, moves are a game without tags.
			if !scan.IsMove(field) {
				r.current.replay.Skip(strings.TrimSpace(text))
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
