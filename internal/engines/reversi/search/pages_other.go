//go:build !linux

package search

func adviseLargePages([]bucket) {}
