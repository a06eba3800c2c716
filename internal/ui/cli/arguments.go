package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// flagsLast moves the flags behind the other arguments. The parser ends a list
// of players or files at the first flag, and people put flags anywhere.
func flagsLast(root *kong.Node, args []string) []string {
	if slices.Contains(args, "--") {
		return args
	}
	var others, flags []string
	known := root.Flags
	for index := 0; index < len(args); index++ {
		name, isFlag := strings.CutPrefix(args[index], "--")
		if !isFlag {
			if command := commandNamed(root, args[index]); len(others) == 0 && command != nil {
				known = slices.Concat(known, command.Flags)
			}
			others = append(others, args[index])
			continue
		}
		name, _, hasValue := strings.Cut(name, "=")
		found := slices.IndexFunc(known, func(flag *kong.Flag) bool { return flag.Name == name })
		if found < 0 {
			// Whether it takes a value is not known, so the parser should meet it where it stands.
			return args
		}
		flags = append(flags, args[index])
		if !hasValue && !known[found].IsBool() && index+1 < len(args) {
			index++
			flags = append(flags, args[index])
		}
	}
	return append(others, flags...)
}
