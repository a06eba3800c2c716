package words

import (
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/parlor-games/parlor/internal/core/words/extra"
)

//go:embed text
var files embed.FS

// Forms maps a plural form ("one", "other") to its template. A message
// without plurals has only "other".
type Forms map[string]string

// area is one file of one language. Files are read when first needed, which
// keeps them out of the time that the first prompt takes.
type area struct {
	forms map[string]Forms
	// localizer is made when a sentence first has arguments to fill in.
	localizer func() *i18n.Localizer
}

// Areas lists the names that message ids begin with.
func Areas() []string {
	entries, _ := files.ReadDir("text/en")
	names := make([]string, len(entries))
	for index, entry := range entries {
		names[index] = strings.TrimSuffix(entry.Name(), ".toml")
	}
	return names
}

// Templates gives an area's messages by id, for a reader that fills in the
// arguments itself, as the web page does.
func (l *Language) Templates(name string) map[string]Forms {
	templates := maps.Clone(English().area(name).forms)
	maps.Copy(templates, l.area(name).forms)
	return templates
}

func (l *Language) area(name string) *area {
	if known, ok := l.areas.Load(name); ok {
		return known.(*area)
	}
	loaded, err := readArea(l.code, name)
	if err != nil {
		// Tests read every file, so this is an area that the language lacks.
		return &area{forms: map[string]Forms{}}
	}
	l.areas.Store(name, loaded)
	return loaded
}

func readArea(code, name string) (*area, error) {
	loaded := &area{forms: map[string]Forms{}}
	for _, source := range append([]fs.FS{files}, extra.Texts...) {
		content, err := fs.ReadFile(source, "text/"+code+"/"+name+".toml")
		if err != nil {
			continue
		}
		var tree map[string]any
		if err := toml.Unmarshal(content, &tree); err != nil {
			return nil, fmt.Errorf("%s/%s: %w", code, name, err)
		}
		loaded.collect(name, tree)
	}
	if len(loaded.forms) == 0 {
		return nil, fs.ErrNotExist
	}
	loaded.localizer = sync.OnceValue(func() *i18n.Localizer { return loaded.newLocalizer(code) })
	return loaded, nil
}

func (a *area) newLocalizer(code string) *i18n.Localizer {
	tag := language.Make(code)
	bundle := i18n.NewBundle(tag)
	for id, forms := range a.forms {
		// This fails only for a language without plural rules.
		bundle.MustAddMessages(tag, &i18n.Message{ID: id, One: forms["one"], Many: forms["other"], Other: forms["other"]})
	}
	return i18n.NewLocalizer(bundle, code)
}

func (a *area) collect(id string, node any) {
	switch typed := node.(type) {
	case string:
		a.forms[id] = Forms{"other": typed}
	case map[string]any:
		if isPlural(typed) {
			a.forms[id] = Forms{}
			for form, template := range typed {
				a.forms[id][form] = fmt.Sprint(template)
			}
			return
		}
		for key, child := range typed {
			a.collect(id+"."+key, child)
		}
	}
}

func isPlural(table map[string]any) bool {
	keys := slices.Sorted(maps.Keys(table))
	return slices.Equal(keys, []string{"one", "other"}) || slices.Equal(keys, []string{"other"})
}
