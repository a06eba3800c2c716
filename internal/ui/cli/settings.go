package cli

import "github.com/alecthomas/kong"

// setting gives a flag that is not on the command line the value of the variable that its setting tag names.
func (a *app) setting(_ *kong.Context, _ *kong.Path, flag *kong.Flag) (any, error) {
	if name := flag.Tag.Get("setting"); name != "" && a.Getenv != nil && a.Getenv(name) != "" {
		return a.Getenv(name), nil
	}
	return nil, nil
}
