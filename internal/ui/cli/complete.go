package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-shellwords"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// completion is what the word at a shell's cursor may become.
type completion struct {
	kind    completionKind
	choices []choice
}

type completionKind string

const (
	wholeWords completionKind = "words"
	// wordParts go on, so no space follows them.
	wordParts completionKind = "parts"
	// fileNames are left to the shell.
	fileNames completionKind = "files"
)

// choice is a word, with the id of the message that explains it, if any.
type choice struct{ word, help string }

// complete finishes the last word of a command line.
func complete(root *kong.Node, line string) completion {
	// The mark makes a word of nothing, where the line ends in a space.
	const mark = "_"
	splitter := &shellwords.Parser{}
	args, err := splitter.Parse(line + mark)
	switch {
	case err == nil && splitter.Position >= 0:
		return completion{kind: fileNames} // after a redirection
	case err != nil || len(args) < 2:
		return completion{kind: wholeWords}
	}
	typed := strings.TrimSuffix(args[len(args)-1], mark)
	found := offer(root, withPlay(root, args[1:len(args)-1]), typed)
	found.choices = slices.DeleteFunc(found.choices, func(c choice) bool { return !strings.HasPrefix(c.word, typed) })
	return found
}

// offer follows the finished words through the grammar, to see what comes next.
func offer(root *kong.Node, finished []string, typed string) completion {
	command, arguments := root, 0
	var waiting *kong.Flag
	for _, word := range finished {
		switch {
		case waiting != nil:
			waiting = nil
		case strings.HasPrefix(word, "--"):
			waiting = valuedFlag(command, word)
		case command == root:
			if command = commandNamed(root, word); command == nil {
				return completion{kind: wholeWords}
			}
		default:
			arguments++
		}
	}
	name, value, hasValue := strings.Cut(typed, "=")
	switch flag, last := valuedFlag(command, name), len(command.Positional)-1; {
	case waiting != nil:
		return flagValues(waiting, typed)
	case flag != nil && hasValue:
		return flagValues(flag, value).after(name + "=")
	case strings.HasPrefix(typed, "-"):
		return flagNames(command)
	case command == root:
		return commandNames(root)
	case arguments <= last || last >= 0 && command.Positional[last].IsCumulative():
		return values(command.Positional[min(arguments, last)].Name, typed)
	}
	return flagNames(command)
}

func commandNamed(root *kong.Node, name string) *kong.Node {
	for _, child := range root.Children {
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

func valuedFlag(command *kong.Node, word string) *kong.Flag {
	if flag := flagNamed(command, word); flag != nil && !flag.IsBool() {
		return flag
	}
	return nil
}

func commandNames(root *kong.Node) completion {
	found := completion{kind: wholeWords}
	for _, child := range root.Children {
		if !child.Hidden {
			found.choices = append(found.choices, choice{child.Name, child.Help + ".summary"})
		}
	}
	return found
}

func flagNames(command *kong.Node) completion {
	found := completion{kind: wholeWords}
	for _, flag := range slices.Concat(command.AllFlags(true)...) {
		help := flag.Help
		if flag.Name == "help" {
			help = "install.help"
		}
		found.choices = append(found.choices, choice{"--" + flag.Name, help})
	}
	return found
}

func flagValues(flag *kong.Flag, typed string) completion {
	switch {
	case flag.PlaceHolder == "FILE":
		return completion{kind: fileNames}
	case flag.Name == "player":
		return completion{kind: wholeWords} // a name in the library, not a spec
	}
	return values(flag.Name, typed)
}

// values are those of the flag or the argument of this name.
func values(name, typed string) completion {
	switch name {
	case "file", "file|id", "cmd", "dir":
		return completion{kind: fileNames}
	case "game":
		return gameSpecs(typed)
	case "player":
		return playerSpecs(typed)
	case "protocol":
		return oneOf(roster.Protocols()...)
	case "to":
		return oneOf(formats.Writable()...)
	case "lang":
		return oneOf(words.Codes()...)
	case "shell":
		return oneOf(shells...)
	}
	return oneOf()
}

func gameSpecs(typed string) completion {
	name, _, hasOptions := strings.Cut(typed, ":")
	if rules, err := catalog.Load(name); err == nil && hasOptions {
		options := map[string]completion{}
		for _, option := range view.Options(rules) {
			options[option.Name] = oneOf(option.Values...)
		}
		return specOptions(typed, options)
	}
	found := completion{kind: wholeWords}
	for _, name := range catalog.Names() {
		found.choices = append(found.choices, choice{name, "game.about." + name})
	}
	return found
}

func playerSpecs(typed string) completion {
	name, _, hasOptions := strings.Cut(typed, ":")
	if !hasOptions {
		return oneOf(roster.Kinds()...)
	}
	options := map[string]completion{}
	for _, key := range roster.Options(name) {
		options[key] = values(key, "")
	}
	return specOptions(typed, options)
}

// specOptions completes the last key or value of "name:key=value,key=value".
func specOptions(typed string, options map[string]completion) completion {
	start := max(strings.Index(typed, ":"), strings.LastIndex(typed, ",")) + 1
	if key, _, hasValue := strings.Cut(typed[start:], "="); hasValue {
		if known, found := options[key]; found {
			return known.after(typed[:start] + key + "=")
		}
		return oneOf()
	}
	found := completion{kind: wordParts}
	for _, key := range slices.Sorted(maps.Keys(options)) {
		found.choices = append(found.choices, choice{word: typed[:start] + key + "="})
	}
	return found
}

func oneOf(known ...string) completion {
	found := completion{kind: wholeWords}
	for _, word := range known {
		found.choices = append(found.choices, choice{word: word})
	}
	return found
}

// after puts the beginning of the word before each choice.
func (c completion) after(beginning string) completion {
	for index := range c.choices {
		c.choices[index].word = beginning + c.choices[index].word
	}
	return c
}
