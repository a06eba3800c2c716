// Package asset finds the large files of a family of games: its weights and puzzles.
//
// They are embedded, except under WebAssembly, where they are fetched apart from the
// program. The linker then drops the embedded copies, since nothing reads them.
package asset

import (
	"context"
	"io/fs"
	"runtime"
)

const apart = runtime.GOOS == "js"

// Under WebAssembly the program sets these before anything searches. A name is a path below internal/engines.
var (
	// Fetch waits until a file has arrived.
	Fetch func(name string) []byte
	// FetchWeights waits until a family's weights have arrived, or the context ends.
	FetchWeights func(ctx context.Context, family string) error
)

// Bytes is one file's content.
func Bytes(name string, embedded []byte) []byte {
	if apart {
		return Fetch(name)
	}
	return embedded
}

// Folder reads the files below a family's folder.
func Folder(family string, embedded fs.ReadFileFS) func(name string) ([]byte, error) {
	if apart {
		return fetcher(family)
	}
	return embedded.ReadFile
}

func fetcher(family string) func(string) ([]byte, error) {
	return func(name string) ([]byte, error) { return Fetch(family + "/" + name), nil }
}

// Await comes before a search, so that no download is on its clock.
func Await(ctx context.Context, family string) error {
	if apart {
		return FetchWeights(ctx, family)
	}
	return nil
}
