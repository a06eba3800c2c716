package cli

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
)

func newGrammar(t testing.TB) *kong.Kong {
	t.Helper()
	parser, err := new(app).newParser(new(commands))
	if err != nil {
		t.Fatal(err)
	}
	return parser
}

func TestComplete(t *testing.T) {
	root := newGrammar(t).Model.Node
	for line, want := range map[string]string{
		"parlor p":                                "words play perft puzzle",
		"parlor me":                               "words",
		"parlor nonsense ":                        "words",
		"parlor --lang es --json pl":              "words play",
		"parlor --lang ":                          "words en es ja zh",
		"parlor play re":                          "words renju reversi",
		"parlor play --clock 5m ot":               "words othello",
		"parlor play --position 'X-- O' ot":       "words othello",
		"parlor play --position 'X-- ":            "words",
		"parlor play cube human h":                "words human",
		"parlor Reversi human h":                  "words human",
		"parlor play cube --cl":                   "words --clock",
		"parlor play cube --record ":              "files",
		"parlor play cube --record=":              "files",
		"parlor play cube:":                       "parts cube:layout= cube:neutrals= cube:players=",
		"parlor play five:k=4,rule=c":             "words five:k=4,rule=caro",
		"parlor play five:nonsense=":              "words",
		"parlor play cube smart:l":                "parts smart:level=",
		"parlor play cube engine:cmd=./":          "files",
		"parlor check five engine:protocol=g":     "words engine:protocol=gomocup engine:protocol=gtp",
		"parlor convert a.pgn ":                   "files",
		"parlor convert a.pgn --to=s":             "words --to=sgf --to=svg",
		"parlor export > ":                        "files",
		"parlor games --player ":                  "words",
		"parlor games --game ti":                  "words tictactoe",
		"parlor completion ":                      "words bash fish zsh",
		"parlor completion bash --l":              "words --lang",
		"parlor show $(touch made-by-completion)": "words",
	} {
		found := complete(root, line)
		got := string(found.kind)
		for _, choice := range found.choices {
			got += " " + choice.word
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", line, got, want)
		}
	}
}

func FuzzComplete(f *testing.F) {
	root := newGrammar(f).Model.Node
	f.Add("parlor play five:k=4,rule=")
	f.Add("parlor --lang=e")
	f.Fuzz(func(t *testing.T, line string) {
		if complete(root, line).kind == "" {
			t.Errorf("%q gave no answer", line)
		}
	})
}

func TestCompletionInBash(t *testing.T) {
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip("there is no bash")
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
