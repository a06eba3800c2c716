package outside

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// causePattern matches the line in which a runtime names an error.
var causePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:` + strings.Join([]string{
		`Exception in thread ".*" \S|Caused by: |\S+\.java:\d+: error: `, // Java
		`[\w$.]*(?:Error|Exception)(?: \[\w+\])?(?::|$)`,                 // Java, Node.js and Python
		`FATAL ERROR: `,                   // Node.js
		`panic: |fatal error: `,           // Go
		`terminate called |\s+what\(\): `, // C++
	}, "|") + `)`)
})

// findCause picks the line of standard error that tells why a program crashed: the
// last that names an error, which in a chain of Java's is the root, or else the very last.
func findCause(lines []string) int {
	// Python names its error, whatever that is called, in the first line after the frames that is not indented.
	python, inFrames := -1, false
	for index, line := range lines {
		if strings.HasPrefix(line, `  File "`) {
			inFrames = true
		} else if inFrames && !strings.HasPrefix(line, " ") {
			python, inFrames = index, false
		}
	}
	if python >= 0 {
		return python
	}
	for index, line := range slices.Backward(lines) {
		if causePattern().MatchString(line) {
			return index
		}
	}
	return len(lines) - 1
}
