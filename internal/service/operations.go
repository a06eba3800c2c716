package service

import (
	"reflect"
	"strings"
)

// APIRoot begins the path of every operation.
const APIRoot = "/api/v1"

// Operations is the API, but for the club, which needs a server.
var Operations = []*Operation{
	plain("GET /site", (*call).site, "The games with their options, the formats, and whether the visitor is the host"),
	plain("GET /words", (*call).words, "Sentence templates").constant(),
	plain("POST /share", (*call).share, "Lets others on the host's network in. Only the host may ask"),
	plain("DELETE /share", (*call).unshare, "No longer lets others in"),

	plain("POST /rooms", (*call).createRoom, "Opens a room").creating(),
	plain("GET /rooms", (*call).listRooms, "The visitor's unfinished rooms"),
	plain("GET /rooms/{id}", (*call).showRoom, "A room"),
	plain("DELETE /rooms/{id}", (*call).closeRoom, "Closes a room, whose games stay in the library"),
	socket[Frame]("GET /rooms/{id}/socket", (*call).watchRoom, "A WebSocket that sends the room on connecting and after every change"),
	plain("POST /rooms/{id}/actions", (*call).act, "Acts in a room, and answers once the change is stored"),
	plain("POST /rooms/{id}/hint", (*call).hint, "Advice for the visitor's turn"),
	plain("POST /rooms/{id}/coach", (*call).coach, "Whether a move would lose by force, and how. It is not played, and the request is refused wherever a hint is"),
	plain("GET /rooms/{id}/level", (*call).nextLevel, "The offer of another level, after a run of wins or losses"),

	plain("POST /board", (*call).board, "A board, and the sentences about it"),
	stream("POST /analysis", (*call).analyze, "Ever deeper analyses, until the time is up or the values are exact"),
	plain("POST /tree/values", (*call).treeValues, "The values of a tree's moves, backed up from the visitor's remembered analyses"),
	plain("POST /tree/deepen", (*call).deepenTree, "Analyses a tree's positions for a few seconds, and gives its values"),
	plain("POST /explorer", (*call).explore, "The moves played from a position in the host's library"),
	stream("POST /review", (*call).reviewPlace, "Reviews a game"),

	plain("GET /puzzles", (*call).listCollections, "Every collection of puzzles"),
	plain("GET /puzzles/{game}", (*call).showCollection, "One collection, with its puzzles"),
	plain("GET /lessons", (*call).listCourses, "Every course of lessons, which are then solved as puzzles are"),
	plain("GET /goals", (*call).listGoals, "The goals that a puzzle of a game can have"),
	plain("POST /puzzle", (*call).posePuzzle, "A puzzle's board and task; one's own puzzle is proved first"),
	plain("POST /puzzle/answer", (*call).answerPuzzle, "Checks an answer, and stores a solved puzzle"),
	plain("POST /puzzle/hint", (*call).hintPuzzle, "A hint for a puzzle"),
	plain("POST /puzzle/solution", (*call).solvePuzzle, "The rest of a puzzle's line"),
	plain("POST /puzzle/tree", (*call).puzzleTree, "A puzzle or a lesson as a tree, with its task and its answers"),

	plain("GET /training", (*call).showTraining, "The visitor's progress in their reviewed games, their games that await a review, and their drills"),
	plain("GET /library/{id}/side", (*call).showSide, "The seat for which a reviewed game counts in the visitor's progress"),
	plain("POST /library/{id}/side", (*call).chooseSide, "Says which seat of a reviewed game was the visitor's"),

	plain("POST /read", (*call).readGames, "Reads a file, and stores nothing").uploading(),
	plain("POST /convert", (*call).convert, "Writes a record in another format").uploading(),
	plain("GET /library", (*call).listGames, "A page of the games that pass a filter"),
	plain("POST /library", (*call).importGames, "Adds a file's games to the library").uploading(),
	plain("POST /library/preview", (*call).previewImport, "Tells what importing a file would read, and stores nothing").uploading(),
	plain("DELETE /imports/{name}", (*call).undoImport, "Undoes an import"),
	plain("DELETE /library", (*call).deleteListed, "Removes the games that pass a filter, except those that visitors are playing"),
	plain("GET /library/{id}", (*call).showGame, "A game of the library"),
	plain("DELETE /library/{id}", (*call).deleteGame, "Removes a game from the library"),
	plain("POST /library/{id}/room", (*call).resumeGame, "The room in which an unfinished game goes on"),
	stream("POST /library/{id}/review", (*call).reviewGame, "Reviews a game of the library"),
	plain("GET /standings", (*call).listStandings, "The players' results in the games that pass a filter"),
	plain("GET /repertoire", (*call).repertoire, "A player's results by opening, in the games that pass a filter"),
	plain("GET /export", (*call).export, "Games of the library as a file"),
	plain("GET /export/summary", (*call).summarizeExport, "How many games that file holds, and how many it leaves out"),

	plain("GET /studies", (*call).listStudies, "The visitor's studies"),
	plain("POST /studies", (*call).createStudy, "Makes a study of a file's games").uploading().creating(),
	plain("GET /studies/{id}", (*call).showStudy, "One of the visitor's studies, or a shared one, with its tree"),
	plain("POST /studies/{id}", (*call).changeStudy, "Renames a study, shares it, or no longer shares it"),
	plain("POST /studies/{id}/edits", (*call).editStudy, "Edits the newest revision of a study's tree").large(),
	plain("DELETE /studies/{id}", (*call).deleteStudy, "Deletes a study"),
	plain("POST /studies/{id}/restore", (*call).restoreStudy, "Brings back a study that was deleted in the last day"),
	plain("GET /studies/{id}/export", (*call).exportStudy, "A study as a file"),
	plain("GET /studies/{id}/drill", (*call).showDrill, "How well the visitor knows each side of a study"),
	plain("POST /studies/{id}/drill", (*call).beginDrill, "The moves to the position of a study that the visitor should be asked next"),
	plain("POST /studies/{id}/drill/answer", (*call).answerDrill, "Checks a move against a study, stores when to ask it again, and replies"),
	plain("POST /transpositions", (*call).findTranspositions, "The nodes of a tree that hold the same position, in any orientation").large(),
}

// Operation is one thing that can be asked of a [Service].
type Operation struct {
	Method, Path, Summary string
	// Request is the type of the JSON body, or of the query if there is no such body.
	// Answer is that of the JSON, or [File]. Either may be [Nothing].
	Request, Answer reflect.Type
	// Stream answers with many values, one a line, and Socket with one in each message.
	Stream, Socket bool
	// Upload takes a file as its body.
	Upload bool
	// Creates tells that the answer is a new thing, and Constant that only the query and the language decide it.
	Creates, Constant bool

	// isLarge lets the JSON body be as large as a file.
	isLarge bool
	run     func(*call, *Operation) (any, error)
}

// Nothing is the request or the answer of an operation that has none.
type Nothing struct{}

// HasJSONBody reports whether the request is the body, and not the query.
func (o *Operation) HasJSONBody() bool {
	return o.Method == "POST" && !o.Upload && o.Request != reflect.TypeFor[Nothing]() //nolint:usestdlibvars // this package must not import net/http
}

// Describe is an operation without the means to carry it out, for another table.
func Describe[Request, Answer any](route, summary string) *Operation {
	method, path, _ := strings.Cut(route, " ")
	return &Operation{Method: method, Path: path, Summary: summary, Request: reflect.TypeFor[Request](), Answer: reflect.TypeFor[Answer]()}
}

func newOperation[Request, Answer any](route, summary string, handle func(*call, Request) (any, error)) *Operation {
	described := Describe[Request, Answer](route, summary)
	described.run = func(c *call, operation *Operation) (any, error) {
		var request Request
		if err := c.read(operation, &request); err != nil {
			return nil, err
		}
		return handle(c, request)
	}
	return described
}

func plain[Request, Answer any](route string, handle func(*call, Request) (Answer, error), summary string) *Operation {
	return newOperation[Request, Answer](route, summary, func(c *call, request Request) (any, error) { return handle(c, request) })
}

func stream[Request, Line any](route string, handle func(*call, Request, func(Line)) error, summary string) *Operation {
	operation := newOperation[Request, Line](route, summary, func(c *call, request Request) (any, error) {
		return nil, handle(c, request, func(line Line) { c.Send(line) })
	})
	operation.Stream = true
	return operation
}

func socket[Message any](route string, handle func(*call) error, summary string) *Operation {
	operation := newOperation[Nothing, Message](route, summary, func(c *call, _ Nothing) (any, error) { return nil, handle(c) })
	operation.Socket = true
	return operation
}

func (o *Operation) uploading() *Operation { o.Upload = true; return o }

func (o *Operation) large() *Operation { o.isLarge = true; return o }

func (o *Operation) creating() *Operation { o.Creates = true; return o }

func (o *Operation) constant() *Operation { o.Constant = true; return o }
