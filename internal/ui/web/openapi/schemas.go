package main

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"path"
	"reflect"
	"regexp"
	"strings"
	"time"

	"github.com/invopop/jsonschema"

	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/service"
)

// schemas collects the named types of the API.
type schemas struct {
	named jsonschema.Definitions
	types map[string]reflect.Type
	// sources are by import path.
	sources map[string]source
	err     error
}

func newSchemas() *schemas {
	return &schemas{named: jsonschema.Definitions{}, types: map[string]reflect.Type{}, sources: map[string]source{}}
}

// of gives a reference to a struct's schema, and adds that and all that it uses.
func (s *schemas) of(t reflect.Type) *jsonschema.Schema {
	// Fields may be added to any answer.
	reflector := jsonschema.Reflector{AllowAdditionalProperties: true, Namer: s.name, Mapper: s.special, LookupComment: s.comment}
	root := reflector.ReflectFromType(t)
	for name, definition := range root.Definitions {
		if s.types[name].Kind() == reflect.Struct {
			allowNulls(s.types[name], definition)
			s.addEmbedded(s.types[name])
		}
	}
	maps.Copy(s.named, root.Definitions)
	return &jsonschema.Schema{Ref: root.Ref}
}

// addEmbedded names the parts that several types share, such as a place.
func (s *schemas) addEmbedded(t reflect.Type) {
	for field := range t.Fields() {
		if field.Anonymous {
			s.of(field.Type)
		}
	}
}

func (s *schemas) definition(t reflect.Type) *jsonschema.Schema {
	return s.named[path.Base(s.of(t).Ref)]
}

// name is a type's own, after that of its package if service has one of the same name.
func (s *schemas) name(t reflect.Type) string {
	name, own := t.Name(), reflect.TypeFor[service.Service]().PkgPath()
	if _, taken := s.source(own).comments[name]; taken && t.PkgPath() != own {
		from := path.Base(t.PkgPath())
		name = strings.ToUpper(from[:1]) + from[1:] + name
	} else if t == reflect.TypeFor[record.Record]() {
		// TypeScript has a Record of its own.
		name = "GameRecord"
	}
	if known := s.types[name]; name != "" && known != nil && known != t {
		s.err = errors.Join(s.err, fmt.Errorf("%v and %v need different names", known, t))
	}
	s.types[name] = t
	return name
}

// special describes what reflection cannot. A string type with several constants can only be one of those.
func (s *schemas) special(t reflect.Type) *jsonschema.Schema {
	text := &jsonschema.Schema{Type: "string"}
	if t == reflect.TypeFor[service.Templates]() {
		forms := &jsonschema.Schema{Type: "object", AdditionalProperties: text}
		return &jsonschema.Schema{Type: "object", AdditionalProperties: &jsonschema.Schema{OneOf: []*jsonschema.Schema{text, forms}}}
	}
	if t != reflect.TypeFor[time.Time]() && t.Implements(reflect.TypeFor[encoding.TextMarshaler]()) {
		return text
	}
	if t.Kind() != reflect.String || t.PkgPath() == "" {
		return nil
	}
	values := s.source(t.PkgPath()).constants[t.Name()]
	if len(values) < 2 {
		return nil
	}
	s.named[s.name(t)] = &jsonschema.Schema{Type: "string", Enum: values, Description: s.comment(t, "")}
	return &jsonschema.Schema{Ref: "#/$defs/" + s.name(t)}
}

var docLink, capitalized = regexp.MustCompile(`\[([A-Za-z.*]{2,})\]`), regexp.MustCompile(`\b[A-Z]\w*`)

func (s *schemas) comment(t reflect.Type, field string) string {
	if t.PkgPath() == "" {
		return ""
	}
	comment := s.source(t.PkgPath()).comments[strings.TrimSuffix(t.Name()+"."+field, ".")]
	comment = docLink.ReplaceAllString(strings.Join(strings.Fields(comment), " "), "$1")
	if field == "" {
		return comment
	}
	// Readers of the API know the fields by their names in JSON.
	return capitalized.ReplaceAllStringFunc(comment, func(word string) string {
		named, _ := t.FieldByName(word)
		if key, _, _ := strings.Cut(named.Tag.Get("json"), ","); key != "" && key != "-" {
			return "`" + key + "`"
		}
		return word
	})
}

func (s *schemas) source(importPath string) source {
	found, known := s.sources[importPath]
	if !known {
		var err error
		found, err = readSource(importPath)
		s.sources[importPath], s.err = found, errors.Join(s.err, err)
	}
	return found
}

// allowNulls marks the pointers that are never left out, and the seats that
// are tagged `nullable:"true"` since they may be no seat.
func allowNulls(t reflect.Type, definition *jsonschema.Schema) {
	for _, field := range reflect.VisibleFields(t) {
		name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
		property, found := definition.Properties.Get(name)
		if !found || (field.Tag.Get("nullable") == "" && (field.Type.Kind() != reflect.Pointer || options != "")) {
			continue
		}
		if field.Type.Kind() == reflect.Slice {
			property = property.Items
		}
		value := *property
		*property = jsonschema.Schema{Description: value.Description, OneOf: []*jsonschema.Schema{&value, {Type: "null"}}}
		value.Description = ""
	}
}
