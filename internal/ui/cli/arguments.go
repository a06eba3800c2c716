package cli

import (
	"cmp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/game/catalog"
)

// normalize rewrites what people type into what the parser takes.
func normalize(root *kong.Node, args []string) []string {
	return flagsLast(root, withForfeits(withPlay(root, args)))
}

// areGlobalFlags reports whether the arguments are only global flags and their values. Help, which lists the commands, does not count.
func areGlobalFlags(root *kong.Node, args []string) bool {
	for index := 0; index < len(args); index++ {
		name, _, hasValue := strings.Cut(args[index], "=")
		flag := flagNamed(root, name)
		if flag == nil || flag.Name == "help" {
			return false
		}
		if !hasValue && !flag.IsBool() {
			index++
		}
	}
	return true
}

// withPlay puts "play" before a game that stands in the command's place.
func withPlay(root *kong.Node, args []string) []string {
	index := 0
	for ; index < len(args) && strings.HasPrefix(args[index], "-"); index++ {
		if flag := flagNamed(root, args[index]); flag != nil && !flag.IsBool() {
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
	command := root
	for index := 0; index < len(args); index++ {
		if !strings.HasPrefix(args[index], "--") {
			command = cmp.Or(commandNamed(command, args[index]), command)
			others = append(others, args[index])
			continue
		}
		name, _, hasValue := strings.Cut(args[index], "=")
		flag := flagNamed(command, name)
		if flag == nil {
			// Whether it takes a value is not known, so the parser should meet it where it stands.
			return args
		}
		flags = append(flags, args[index])
		if !hasValue && !flag.IsBool() && index+1 < len(args) {
			index++
			flags = append(flags, args[index])
		}
	}
	return append(others, flags...)
}

func commandNamed(parent *kong.Node, name string) *kong.Node {
	for _, child := range parent.Children {
		if child.Name == name {
			return child
		}
	}
	return nil
}

// flagNamed finds a word such as "--json" among a command's flags and the global ones.
func flagNamed(command *kong.Node, word string) *kong.Flag {
	for _, flag := range slices.Concat(command.AllFlags(false)...) {
		if "--"+flag.Name == word {
			return flag
		}
	}
	return nil
}
