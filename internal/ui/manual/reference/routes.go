package main

import (
	"cmp"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"
)

// description is the part of the OpenAPI description that the reference shows.
type description struct {
	Tags       []struct{ Name string }
	Paths      map[string]map[string]operation
	Components struct{ Schemas jsonschema.Definitions }
}

type operation struct {
	Summary     string
	Tags        []string
	Callers     string             `json:"x-callers"`
	Query       *jsonschema.Schema `json:"x-query"`
	RequestBody body
	Responses   map[string]body
}

type body struct {
	// Content is by media type.
	Content map[string]struct{ Schema *jsonschema.Schema }
}

func readDescription(root fs.FS) (api description, err error) {
	text, err := fs.ReadFile(root, "internal/ui/web/openapi/openapi.json")
	if err == nil {
		err = json.Unmarshal(text, &api)
	}
	return api, err
}

func writeRoutes(p *page, root fs.FS) error {
	api, err := readDescription(root)
	if err != nil {
		return err
	}
	rows := map[string][][]string{}
	for _, path := range slices.Sorted(maps.Keys(api.Paths)) {
		for _, method := range []string{"get", "post", "put", "patch", "delete"} {
			if route, found := api.Paths[path][method]; found {
				name := code(strings.ToUpper(method) + " " + path)
				rows[route.Tags[0]] = append(rows[route.Tags[0]], []string{name, route.does(), route.takes(), route.gives()})
			}
		}
	}
	var topics []string
	for _, tag := range api.Tags {
		topics = append(topics, tag.Name)
	}
	p.say("# Routes of the web API")
	p.say("Every path follows `/api/v1`. [The web API](../api.md) has a first call, and explains tokens, streams and refusals.\n" +
		"Where a route names no callers, any visitor may call it who is not a suspended member.")
	p.contents(topics)
	for _, topic := range topics {
		p.say("## %s", topic)
		p.table([]string{"Route", "What it does", "Takes", "Gives"}, rows[topic])
	}
	return nil
}

func (o operation) does() string {
	if o.Callers == "" {
		return marked(o.Summary)
	}
	return marked(o.Summary) + ". *For " + o.Callers + "*"
}

func (o operation) takes() string {
	body := o.RequestBody.describe()
	if o.Query == nil {
		return body
	}
	return strings.TrimPrefix(body+", and "+typeOf(o.Query, typesPage)+" in the query", ", and ")
}

func (o operation) gives() string {
	if frame, found := o.Responses["101"]; found {
		return frame.describe() + " in each message"
	}
	return cmp.Or(o.Responses["200"].describe(), o.Responses["201"].describe())
}

func (b body) describe() string {
	if value, found := b.Content["application/json"]; found {
		return typeOf(value.Schema, typesPage)
	}
	if line, found := b.Content["application/jsonl"]; found {
		return "A stream of " + typeOf(line.Schema, typesPage)
	}
	if len(b.Content) > 0 {
		return "A file"
	}
	return ""
}
