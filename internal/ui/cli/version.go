package cli

import (
	"regexp"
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
	info, ok := debug.ReadBuildInfo()
	if !ok {
		info = &debug.BuildInfo{}
	}
	return buildOf(info)
}

// untagged matches the version that Go makes up for a commit without a tag.
var untagged = regexp.MustCompile(`[-.]\d{14}-([0-9a-f]{12})(\+dirty)?$`)

// buildOf needs no linker flags: Go stamps the tag and the commit of a
// checkout, and the version of a module that it has fetched.
func buildOf(info *debug.BuildInfo) build {
	found := build{Version: "devel", Go: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH}
	if version := info.Main.Version; version != "" && version != "(devel)" {
		found.Version = version
	}
	if parts := untagged.FindStringSubmatch(found.Version); parts != nil {
		found.Commit = parts[1]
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
	if found.Commit != "" {
		a.say("install.commit", "Commit", found.Commit)
	}
	return nil
}
