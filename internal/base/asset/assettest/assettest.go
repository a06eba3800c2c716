// Package assettest gives the tests that run as WebAssembly their weights and puzzles.
package assettest

import (
	"os"
	"path"

	"github.com/parlor-games/parlor/internal/base/asset"
)

// ReadFrom has the files read from the checkout's internal/engines, at this path.
func ReadFrom(folder string) {
	asset.Fetch = func(name string) []byte {
		content, err := os.ReadFile(path.Join(folder, name))
		if err != nil {
			panic(err)
		}
		return content
	}
}
