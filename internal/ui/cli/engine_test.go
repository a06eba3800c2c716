package cli

import (
	"strings"
	"testing"
)

func TestABinaryNamedPbrainIsAGomocupEngine(t *testing.T) {
	for commandLine, want := range map[string]string{
		"engines/pbrain-parlor":       "OK\n",
		"PBRAIN-Parlor.exe --level 2": "OK\n",
		"pbrain-parlor version":       "parlor ",
	} {
		var output strings.Builder
		status := Run(t.Context(), Process{
			Args: strings.Fields(commandLine), In: strings.NewReader("START 15\nEND\n"), Out: &output, Err: &output,
			Getenv: func(string) string { return "" },
		})
		if status != statusDone || !strings.HasPrefix(output.String(), want) {
			t.Errorf("%s exits with %d after %q", commandLine, status, output.String())
		}
	}
}
