package cli

import (
	"strings"
	"testing"
)

func TestTheCommandsAreBuiltOnlyWhereOneMayBeNeeded(t *testing.T) {
	for line, isNeeded := range map[string]bool{
		"": false, "--plain": false, "--lang es --seed=1": false, "--lang play": false,
		"--help": true, "--plain -h": true, "--plain othello": true, "--lang=es play": true, "--clock 5m": true,
	} {
		parser, err := new(app).parserFor(new(commands), strings.Fields(line))
		if err != nil {
			t.Fatal(err)
		}
		if isBuilt := commandNamed(parser.Model.Node, "play") != nil; isBuilt != isNeeded {
			t.Errorf("%q: the commands are built: %v", line, isBuilt)
		}
	}
}
