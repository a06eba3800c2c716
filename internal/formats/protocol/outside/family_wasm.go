package outside

import (
	"errors"
	"os/exec"
	"time"
)

// family is empty, since WebAssembly cannot start programs.
type family struct{}

func startFamily(*exec.Cmd) (*family, error) { return nil, errors.ErrUnsupported }

func (*family) cpuTime() time.Duration { return 0 }

const memoryInterval, quickMeasure = time.Second, false

func (*family) exceeds(int64) bool { return false }

func (*family) kill() {}
