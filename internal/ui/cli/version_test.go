package cli

import (
	"runtime/debug"
	"testing"
)

func TestBuildOf(t *testing.T) {
	const commit = "7b02cc7a9d3e5f60718293a4b5c6d7e8f9012345"
	for name, test := range map[string]struct{ stamped, revision, version, commit string }{
		"go run":              {"(devel)", "", "devel", ""},
		"a tagged checkout":   {"v1.2.0", commit, "v1.2.0", commit},
		"a fetched release":   {"v1.2.0", "", "v1.2.0", ""},
		"a fetched commit":    {"v0.0.0-20261225083000-7b02cc7a9d3e", "", "v0.0.0-20261225083000-7b02cc7a9d3e", commit[:12]},
		"one after a release": {"v1.2.1-0.20261225083000-7b02cc7a9d3e", "", "v1.2.1-0.20261225083000-7b02cc7a9d3e", commit[:12]},
		"a changed checkout":  {"v1.2.0+dirty", commit, "v1.2.0+dirty", commit},
	} {
		info := &debug.BuildInfo{Main: debug.Module{Version: test.stamped}}
		if test.revision != "" {
			info.Settings = []debug.BuildSetting{{Key: "vcs.revision", Value: test.revision}}
		}
		if got := buildOf(info); got.Version != test.version || got.Commit != test.commit {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}
