package main

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"
)

const typesPage = "types.md"

func writeTypes(p *page, root fs.FS) error {
	api, err := readDescription(root)
	if err != nil {
		return err
	}
	p.say("# Types of the web API")
	p.say("These are the JSON values that [the routes](routes.md) take and give. A field that is marked with ? may be left out.\n" +
		"[GameRecord](#gamerecord) is also a line of Parlor's own files, and [Report](#report) is what `parlor review --json` prints.")
	for _, name := range slices.Sorted(maps.Keys(api.Components.Schemas)) {
		schema := api.Components.Schemas[name]
		p.say("## %s", name)
		if schema.Description != "" {
			p.say("%s", marked(schema.Description))
		}
		if schema.Enum != nil {
			var values []string
			for _, value := range schema.Enum {
				values = append(values, code(fmt.Sprint(value)))
			}
			p.say("It is one of %s.", strings.Join(values, ", "))
		}
		p.table([]string{"Field", "Type", "Meaning"}, fieldRows(schema))
	}
	return nil
}

func fieldRows(schema *jsonschema.Schema) (rows [][]string) {
	if schema.Properties == nil {
		return nil
	}
	for name, field := range schema.Properties.FromOldest() {
		label := code(name)
		if !slices.Contains(schema.Required, name) {
			label += "?"
		}
		rows = append(rows, []string{label, typeOf(field, ""), marked(withoutSubject(name, field.Description))})
	}
	return rows
}

// predicate is what follows a lone subject, as in " is the seat that..." or " holds...".
var predicate = regexp.MustCompile(`^ (?:(?:is|are) )?([a-z])`)

// withoutSubject drops the field's name from the start of its comment, since the row already begins with it.
func withoutSubject(name, comment string) string {
	rest, found := strings.CutPrefix(comment, code(name))
	match := predicate.FindStringSubmatch(rest)
	if !found || match == nil || strings.HasPrefix(rest, " and ") {
		return comment
	}
	return strings.ToUpper(match[1]) + rest[len(match[0]):]
}

// typeOf names a type in words, with links to the named ones on that page.
func typeOf(schema *jsonschema.Schema, file string) string {
	switch {
	case schema == nil:
		return "any"
	case schema.Ref != "":
		return linkTo(path.Base(schema.Ref), file)
	case schema.OneOf != nil:
		var choices []string
		for _, choice := range schema.OneOf {
			choices = append(choices, typeOf(choice, file))
		}
		return strings.Join(choices, " or ")
	case schema.Type == "array":
		return "list of " + plural(typeOf(schema.Items, file))
	case schema.Type == "object":
		return "map to " + plural(typeOf(schema.AdditionalProperties, file))
	}
	return cmp.Or(schema.Format, schema.Type, "any")
}

var plainType = regexp.MustCompile(`^(string|integer|number|boolean|list|map)\b`)

func plural(name string) string { return plainType.ReplaceAllString(name, "${1}s") }
