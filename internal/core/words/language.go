package words

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

// Language phrases messages for one reader. It is safe for concurrent use.
type Language struct {
	code  string
	areas sync.Map // an area's name to its *area
}

var languages = []*Language{{code: "en"}, {code: "es"}, {code: "ja"}, {code: "zh"}}

// English is the language that the others fall back to.
func English() *Language { return languages[0] }

// Codes lists the languages.
func Codes() []string {
	codes := make([]string, len(languages))
	for index, language := range languages {
		codes[index] = language.code
	}
	return codes
}

// Find is the language of a tag or a locale, such as "es-MX" or "ja_JP.UTF-8".
func Find(name string) (*Language, bool) {
	if end := strings.IndexAny(name, "-_.@;"); end >= 0 {
		name = name[:end]
	}
	index := slices.Index(Codes(), strings.ToLower(strings.TrimSpace(name)))
	return languages[max(index, 0)], index >= 0
}

// For is the first of the named languages that Parlor speaks, or else English.
func For(names ...string) *Language {
	for _, name := range names {
		if language, found := Find(name); found {
			return language
		}
	}
	return English()
}

// Code is the language's two letters.
func (l *Language) Code() string { return l.code }

// Say phrases the message with this id and these named arguments.
func (l *Language) Say(id string, args ...any) string { return l.Tell(New(id, args...)) }

// Tell phrases a message. An id that does not exist is given back as it is.
func (l *Language) Tell(message Message) string {
	// Names and moves come with every turn, and need no template.
	if message.ID == "common.text" && len(message.Args) == 2 {
		if text, ok := message.Args[1].(string); ok {
			return Plain(text)
		}
	}
	name, _, _ := strings.Cut(message.ID, ".")
	area := l.area(name)
	if area.forms[message.ID] == nil {
		area = English().area(name)
	}
	forms := area.forms[message.ID]
	if forms == nil {
		return message.ID
	}
	if len(forms) == 1 && !strings.Contains(forms["other"], "{{") {
		return forms["other"]
	}
	data := make(map[string]any, len(message.Args)/2)
	for pair := range slices.Chunk(message.Args, 2) {
		if key, ok := pair[0].(string); ok {
			data[key] = l.argument(pair[len(pair)-1])
		}
	}
	config := &i18n.LocalizeConfig{MessageID: message.ID, TemplateData: data}
	if len(forms) > 1 {
		config.PluralCount = data["Count"]
	}
	// A missing plural form is reported with the general one, which will do.
	if text, err := area.localizer().Localize(config); text != "" || err == nil {
		return text
	}
	return message.ID
}

// TellAll phrases several sentences as one paragraph.
func (l *Language) TellAll(messages ...Message) string {
	return l.fold("common.sentences", "common.sentences", l.phrases(messages))
}

// Has reports whether there is a message with this id.
func Has(id string) bool {
	name, _, _ := strings.Cut(id, ".")
	return English().area(name).forms[id] != nil
}

// phrased is an argument that is already translated. It skips [Plain], which would drop its line breaks.
type phrased string

func (l *Language) argument(value any) any {
	switch typed := value.(type) {
	case phrased:
		return string(typed)
	case Message:
		return l.Tell(typed)
	case error:
		return l.Explain(typed)
	case []Message:
		return l.fold("common.list", "common.list", l.phrases(typed))
	case Choice:
		return l.fold("common.list", "common.choice", plainAll(reflect.ValueOf(typed)))
	}
	switch reflected := reflect.ValueOf(value); {
	case reflected.Kind() == reflect.String:
		return Plain(reflected.String())
	case reflected.Kind() == reflect.Slice && reflected.Type().Elem().Kind() == reflect.String:
		return l.fold("common.list", "common.list", plainAll(reflected))
	}
	return value
}

func (l *Language) phrases(messages []Message) []string {
	texts := make([]string, len(messages))
	for index, message := range messages {
		texts[index] = l.Tell(message)
	}
	return texts
}

func plainAll(list reflect.Value) []string {
	texts := make([]string, list.Len())
	for index := range texts {
		texts[index] = Plain(list.Index(index).String())
	}
	return texts
}

// fold joins texts two at a time, the last pair by a message of its own.
func (l *Language) fold(id, lastID string, texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	joined := texts[0]
	for index, text := range texts[1:] {
		if index == len(texts)-2 {
			id = lastID
		}
		joined = l.Say(id, "First", phrased(joined), "Next", phrased(text))
	}
	return joined
}
