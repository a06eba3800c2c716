package cli

import (
	"maps"
	"slices"
	"strings"

	"github.com/alecthomas/kong"
	"github.com/mattn/go-shellwords"
	"github.com/posener/complete"
	"github.com/willabides/kongplete"

	"github.com/parlor-games/parlor/game/catalog"
	"github.com/parlor-games/parlor/internal/compete/event"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/diagram"
	"github.com/parlor-games/parlor/internal/games"
	"github.com/parlor-games/parlor/internal/play/roster"
)

// anyFile is the choice that leaves a file's name to the shell.
const anyFile = "*"

// completions answers a shell's script. The first line is "words", "files", or
// "parts" if no space is to follow. The others are what the last word may
// become, with any description after a tab. It changes the parser's grammar.
func completions(parser *kong.Kong, language *words.Language, line string) ([]string, error) {
	// The mark makes a last word even where the line ends in a space.
	const mark = "_"
	splitter := &shellwords.Parser{}
	args, err := splitter.Parse(line + mark)
	switch {
	case err == nil && splitter.Position >= 0:
		return []string{"files"}, nil // after a redirection
	case err != nil || len(args) < 2:
		return []string{"words"}, nil
	}
	finished, typed := withPlay(parser.Model.Node, args[1:len(args)-1]), strings.TrimSuffix(args[len(args)-1], mark)
	kept := typed[:strings.LastIndexAny(typed, ":,=")+1]
	part, value := typed[len(kept):], typed
	if flag, rest, found := strings.Cut(typed, "="); found && strings.HasPrefix(flag, "--") {
		finished, value = append(finished, flag), rest
	}
	descriptions := listValues(parser.Model.Node, finished, value)
	grammar, err := kongplete.Command(parser)
	if err != nil {
		return nil, err
	}
	given := complete.Args{All: append(slices.Clip(finished), part), Completed: finished, Last: part}
	if len(finished) > 0 {
		given.LastCompleted = finished[len(finished)-1]
	}
	lines := []string{"words"}
	for _, choice := range slices.Compact(slices.Sorted(slices.Values(grammar.Predict(given)))) {
		switch {
		case choice == anyFile && !strings.HasPrefix(part, "-"):
			return []string{"files"}, nil
		case !strings.HasPrefix(choice, part):
			continue
		case strings.HasSuffix(choice, "="):
			lines[0] = "parts"
		case kept == "" && descriptions[choice] != "":
			choice += "\t" + words.Plain(language.Say(descriptions[choice]))
		}
		lines = append(lines, kept+choice)
	}
	return lines, nil
}

// listValues sets the enum of each flag and argument of the command being typed,
// which is what kongplete offers. It returns the message ids that describe choices.
func listValues(node *kong.Node, finished []string, typed string) map[string]string {
	descriptions := map[string]string{}
	for _, child := range node.Children {
		if slices.Contains(finished, child.Name) {
			// kongplete would count a parent's flags among the arguments.
			child.Flags = slices.Concat(child.Flags, node.Flags)
			return listValues(child, finished, typed)
		}
		descriptions[child.Name] = child.Help + ".summary"
	}
	for _, flag := range node.Flags {
		descriptions["--"+flag.Name] = flag.Help
		if flag.PlaceHolder == "FILE" || flag.PlaceHolder == "DIR" {
			flag.Enum = anyFile
		} else if flag.PlaceHolder != "NAME" || flag.Name != "player" { // a name in the library is no spec
			flag.Enum = strings.Join(values(flag.Name, typed), ",")
		}
	}
	for _, argument := range node.Positional {
		argument.Enum = strings.Join(values(argument.Name, typed), ",")
	}
	for _, name := range catalog.Names() {
		descriptions[name] = "game.about." + name
	}
	descriptions["--help"] = "install.help"
	return descriptions
}

// values are the choices for the flag or argument of this name.
func values(name, typed string) []string {
	switch name {
	case "file", "file|id", "cmd", "dir":
		return []string{anyFile}
	case "protocol":
		return roster.Protocols()
	case "to":
		return append(formats.Writable(), pngFormat.Name)
	case "style":
		return diagram.Styles
	case "from":
		return formats.Readable()
	case "encoding":
		var labels []string
		for _, charset := range formats.Charsets {
			labels = append(labels, charset.Label)
		}
		return labels
	case "side":
		return []string{"X", "O"}
	case "system":
		return []string{string(event.Swiss), string(event.RoundRobin)}
	case "lang":
		return words.Codes()
	case "shell":
		return shells
	case "game":
		return specValues(typed, catalog.Names(), gameOptions)
	case "player":
		return specValues(typed, roster.Kinds(), playerOptions)
	}
	return nil
}

// specValues are the choices for the last part of a spec: its kind, a key or a value.
// The map that optionsOf gives has each key, with its "=", and that key's values.
func specValues(typed string, kinds []string, optionsOf func(kind string) map[string][]string) []string {
	kind, rest, hasOptions := strings.Cut(typed, ":")
	if !hasOptions {
		return kinds
	}
	options := optionsOf(kind)
	if key, _, hasValue := strings.Cut(rest[strings.LastIndex(rest, ",")+1:], "="); hasValue {
		return options[key+"="]
	}
	return slices.Collect(maps.Keys(options))
}

func gameOptions(name string) map[string][]string {
	rules, err := catalog.Load(name)
	if err != nil {
		return nil
	}
	options := map[string][]string{}
	for _, option := range games.Options(rules) {
		options[option.Name+"="] = option.Values
	}
	return options
}

func playerOptions(kind string) map[string][]string {
	options := map[string][]string{}
	for _, key := range roster.Options(kind) {
		options[key+"="] = values(key, "")
	}
	return options
}
