package cli

import (
	"os/exec"
	"runtime"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/internal/core/words"
)

func newGrammar(t testing.TB) *kong.Kong {
	t.Helper()
	parser, err := new(app).newParser(new(commands))
	if err != nil {
		t.Fatal(err)
	}
	return parser
}

// answer is the kind of completion and its choices, without their descriptions.
func answer(t *testing.T, line string) string {
	t.Helper()
	lines, err := completions(newGrammar(t), words.English(), line)
	if err != nil {
		t.Fatal(err)
	}
	for index := range lines {
		lines[index], _, _ = strings.Cut(lines[index], "\t")
	}
	return strings.Join(lines, " ")
}

func TestComplete(t *testing.T) {
	for line, want := range map[string]string{
		"parlor p":                        "words perft play puzzle",
		"parlor me":                       "words",
		"parlor nonsense x":               "words",
		"parlor --lang es --json pl":      "words play",
		"parlor --lang ":                  "words en es ja zh",
		"parlor play re":                  "words renju reversi",
		"parlor play --clock 5m ot":       "words othello",
		"parlor play --lang es --json ot": "words othello",
		"parlor play chess:":              "words",
		"parlor convert --t":              "words --to",
		"parlor match five dumb engine:cmd=a,protocol=n": "words engine:cmd=a,protocol=nboard",
		"parlor play --position 'X-- O' ot":              "words othello",
		"parlor play --position 'X-- ":                   "words",
		"parlor play cube human h":                       "words human",
		"parlor Reversi human h":                         "words human",
		"parlor play cube --cl":                          "words --clock",
		"parlor play cube --record ":                     "files",
		"parlor play cube --record=":                     "files",
		"parlor play cube:":                              "parts cube:layout= cube:neutrals= cube:players=",
		"parlor play five:k=4,rule=r":                    "words five:k=4,rule=renju",
		"parlor play five:nonsense=":                     "words",
		"parlor play cube smart:l":                       "parts smart:level=",
		"parlor play cube engine:cmd=./":                 "files",
		"parlor check five engine:protocol=g":            "words engine:protocol=gomocup engine:protocol=gtp",
		"parlor convert a.pgn ":                          "files",
		"parlor convert a.pgn --to=s":                    "words --to=sgf --to=svg",
		"parlor export > ":                               "files",
		"parlor games --player ":                         "words",
		"parlor games --game ti":                         "words tictactoe",
		"parlor completion ":                             "words bash fish zsh",
		"parlor completion bash --l":                     "words --lang",
		"parlor show $(touch made-by-completion)":        "words",
	} {
		if got := answer(t, line); got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func FuzzComplete(f *testing.F) {
	f.Add("parlor play five:k=4,rule=")
	f.Add("parlor --lang=e")
	f.Fuzz(func(t *testing.T, line string) {
		if answer(t, line) == "" {
			t.Errorf("%q gave no answer", line)
		}
	})
}

func TestCompletionInBash(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil || runtime.GOOS != "linux" {
		t.Skip("it needs a current bash, which macOS and Windows lack")
	}
	const script = `source <(parlor completion bash)
		COMP_LINE='parlor play gomoku:rule=s --json' COMP_POINT=25
		_parlor parlor s =
		echo "${COMPREPLY[@]}"`
	output, err := exec.CommandContext(t.Context(), "bash", "-c", script).CombinedOutput()
	if got := strings.TrimSpace(string(output)); err != nil || got != "standard" {
		t.Errorf("got %q: %v", got, err)
	}
}
