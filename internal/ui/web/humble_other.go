//go:build !linux

package web

// goHumbly starts work. Only on Linux does its thread give way to those that serve games.
func goHumbly(work func()) { go work() }
