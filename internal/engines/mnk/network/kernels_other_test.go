//go:build !amd64 || purego

package network

func eachWidth[T any](tb T, run func(T)) { run(tb) }
