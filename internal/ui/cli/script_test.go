package cli

import (
	"errors"
	"flag"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

var (
	update        = flag.Bool("update", false, "rewrite the golden transcripts")
	programFolder = flag.String("program-folder", "", "a folder with another parlor for the scripts, such as one that starts an emulator")
)

func TestMain(m *testing.M) {
	programs := map[string]func(){"parlor": func() { os.Exit(Main()) }, "hanging-bot": hangingBot}
	maps.Copy(programs, systemPrograms)
	testscript.Main(m, programs)
}

// TestScripts runs the real program as the files in testdata/script say. Each
// has a library of its own.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           filepath.Join("testdata", "script"),
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Setenv("PARLOR_HOME", filepath.Join(env.WorkDir, "home"))
			// Windows would otherwise give its user's language.
			env.Setenv("LANG", "C.UTF-8")
			if *programFolder != "" {
				env.Setenv("PATH", *programFolder+string(os.PathListSeparator)+env.Getenv("PATH"))
			}
			// The race detector would otherwise wait for a second at every exit.
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			fixtures, err := filepath.Abs(filepath.Join("..", "..", "storage", "store", "testdata"))
			env.Setenv("FIXTURES", fixtures)
			return err
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
	})
}

// exits is `exits STATUS COMMAND ARGS...`.
func exits(script *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := script.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	script.Check(err)
	if strconv.Itoa(status) != args[0] {
		script.Fatalf("exit status %d, want %s", status, args[0])
	}
}
