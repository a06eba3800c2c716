package main

import (
	"bytes"
	"os"
	"testing"
)

func TestCommittedDescriptionIsFresh(t *testing.T) {
	want, err := describe()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("openapi.json"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("openapi.json is stale (%v): run 'npm run generate' in web/ and commit the result", err)
	}
}
