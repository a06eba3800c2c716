package cli

import (
	"errors"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/parlor-games/parlor/internal/core/words"
)

// usageError adds, to what the parser found wrong, where to read more.
func usageError(err error) error {
	if errors.Is(err, errHelped) {
		return err
	}
	command := "parlor"
	if failed, ok := errors.AsType[*kong.ParseError](err); ok && failed.Context != nil {
		if node := failed.Context.Selected(); node != nil && !node.Hidden {
			command = node.FullPath()
		}
	}
	return words.Refusal("cli.usage", "Reason", rephrase(err), "Command", command)
}

// danglingFlag refuses a last flag that lacks its text. Since a position may
// begin with a hyphen, the parser takes anything for a value, even nothing.
func danglingFlag(parsed *kong.Context) error {
	for _, flag := range parsed.Flags() {
		if name := "--" + flag.Name; !flag.IsBool() && len(parsed.Args) > 0 && parsed.Args[len(parsed.Args)-1] == name {
			return words.Refusal("cli.parser.no-value", "Name", name)
		}
	}
	return nil
}

// complaints are what the parser says, with our sentence for each. It gives
// its errors only as English text, so the text is what is matched.
var complaints = []struct{ pattern, id string }{
	{`^unknown flag (?P<text>.*)$`, "cli.parser.unknown-flag"},
	{`^unexpected argument (?P<text>.*)$`, "cli.parser.unexpected"},
	{`^expected "(?P<name><.*)"$`, "cli.parser.missing"},
	{`^expected one of `, "cli.parser.no-command"},
	{`^missing positional arguments (?P<name>.*)$`, "cli.parser.missing"},
	{`^(?P<name>[^:]+): expected .* but got .*\(<nil>\)$`, "cli.parser.no-value"},
	{`^(?P<name>[^:]+): expected a valid \d+ bit u?int but got "(?P<text>.*)"$`, "cli.parser.number"},
	{`^(?P<name>[^:]+): expected duration but got "(?P<text>.*?)": `, "cli.parser.time"},
	{`^(?P<name>[^:]+): bool value must be .* but got "(?P<text>.*)"$`, "cli.parser.switch"},
}

// rephrase puts an error of the parser into our words, if we have any for it.
func rephrase(err error) error {
	said, guesses, guessed := strings.Cut(err.Error(), ", did you mean ")
	for _, complaint := range complaints {
		pattern := regexp.MustCompile(complaint.pattern)
		match := pattern.FindStringSubmatchIndex(said)
		if match == nil {
			continue
		}
		part := func(name string) string { return string(pattern.ExpandString(nil, "$"+name, said, match)) }
		reason := words.Refusal(complaint.id, "Name", asInHelp(part("name")), "Text", part("text"))
		if guessed {
			guesses = strings.NewReplacer("one of ", "", `"`, "", "?", "").Replace(guesses)
			return words.Refusal("cli.parser.perhaps", "Reason", reason, "Want", words.Choice(strings.Split(guesses, ", ")))
		}
		return reason
	}
	return err
}

// asInHelp writes the parser's "<game> <depth>" as "GAME DEPTH". A flag stays as it is.
func asInHelp(name string) string {
	if strings.HasPrefix(name, "-") {
		return name
	}
	return strings.ToUpper(strings.NewReplacer("<", "", ">", "", "[", "", "]", "", " ...", "").Replace(name))
}
