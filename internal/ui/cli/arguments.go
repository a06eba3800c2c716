package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/game/catalog"
)

// normalize rewrites what people type into what the parser takes.
func normalize(root *kong.Node, args []string) []string { return flagsLast(root, withPlay(root, args)) }

// withPlay puts "play" before a game that stands in the command's place.
func withPlay(root *kong.Node, args []string) []string {
	index := 0
	for ; index < len(args) && strings.HasPrefix(args[index], "-"); index++ {
		if valuedFlag(root, args[index]) != nil {
			index++
		}
	}
	if index < len(args) {
		if name, _, _ := strings.Cut(args[index], ":"); slices.Contains(catalog.Names(), strings.ToLower(name)) {
			return slices.Concat(args[:index], []string{"play"}, args[index:])
		}
	}
	return args
}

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
