package cli

import (
	"runtime"
	"runtime/debug"
)

type versionCommand struct{}

// build tells which Parlor this is.
type build struct {
	Version  string `json:"version"`
	Commit   string `json:"commit,omitempty"`
	Go       string `json:"go"`
	Platform string `json:"platform"`
}

func thisBuild() build {
	found := build{Version: "devel", Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return found
	}
	if version := info.Main.Version; version != "" && version != "(devel)" {
		found.Version = version
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			found.Commit = setting.Value
		}
	}
	return found
}

func (versionCommand) Run(a *app) error {
	found := thisBuild()
	if a.JSON {
		return a.printJSON(found)
	}
	a.say("cli.version", "Version", found.Version, "Go", found.Go, "Platform", found.Platform)
	return nil
}
