//go:build !js

package scan

import (
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// lookUp gives the charset of a WHATWG label with its name, or nil.
func lookUp(label string) (charset encoding.Encoding, name string) {
	charset, _ = htmlindex.Get(label)
	name, _ = htmlindex.Name(charset)
	return charset, name
}
