//go:build js

package main

import (
	"errors"
	"syscall/js"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/service/local"
)

// browserDisk is IndexedDB as a [local.Disk].
type browserDisk struct{ js.Value }

func (d browserDisk) Read(shelf string, after int) ([]local.Entry, int, error) {
	found, err := await(d.Call("read", shelf, after))
	if err != nil {
		return nil, 0, phrase(err)
	}
	list := found.Get("entries")
	entries := make([]local.Entry, list.Length())
	for index := range entries {
		entry := list.Index(index)
		entries[index] = local.Entry{Shelf: shelf, Key: entry.Get("key").String(), Value: entry.Get("value").String()}
	}
	return entries, found.Get("revision").Int(), nil
}

func (d browserDisk) Write(revision int, entries []local.Entry) error {
	list := make([]any, len(entries))
	for index, entry := range entries {
		list[index] = map[string]any{"shelf": entry.Shelf, "key": entry.Key, "value": entry.Value}
	}
	written, err := await(d.Call("write", revision, list))
	if err != nil {
		return phrase(err)
	}
	if !written.Bool() {
		return local.ErrStale
	}
	return nil
}

func phrase(err error) error {
	thrown, _ := errors.AsType[js.Error](err)
	if thrown.Get("name").String() == "QuotaExceededError" {
		return local.ErrFull
	}
	return words.Refusal("api.conflict.storage", "Reason", thrown.Get("message").String())
}
