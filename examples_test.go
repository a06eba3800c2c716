package parlor

import (
	"os/exec"
	"testing"
)

// TestAGameOfAnotherModule runs the tests of a module of its own, which the
// compiler keeps out of internal/ and `go test ./...` would not enter.
func TestAGameOfAnotherModule(t *testing.T) {
	command := exec.CommandContext(t.Context(), "go", "test", "./...")
	command.Dir = "examples/dropfour"
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
}
