// Command openapi writes openapi.json, which describes the API by package
// service's operations, types and comments. "npm run generate" in web/ runs it.
package main

import (
	"encoding/json"
	"log"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/parlor-games/parlor/internal/server/club"
	"github.com/parlor-games/parlor/internal/service"
)

type object = map[string]any

func main() {
	content, err := describe()
	if err == nil {
		err = os.WriteFile("openapi.json", content, 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func describe() ([]byte, error) {
	types, paths := newSchemas(), map[string]object{}
	refusal := object{"description": "A refusal", "content": content("application/json", types.of(reflect.TypeFor[service.Refused]()))}
	var tags []object
	for _, listed := range club.API() {
		operation := listed.Operation
		if paths[operation.Path] == nil {
			paths[operation.Path] = object{}
		}
		status, answer := answerOf(operation, types)
		described := requestOf(operation, types)
		topic := topicOf(operation.Path)
		if !slices.ContainsFunc(tags, func(tag object) bool { return tag["name"] == topic }) {
			tags = append(tags, object{"name": topic})
		}
		described["summary"], described["tags"] = operation.Summary, []string{topic}
		if who := callers(listed.Access); who != "" {
			described["x-callers"] = who
		}
		described["responses"] = object{status: answer, "default": object{"$ref": "#/components/responses/Refused"}}
		paths[operation.Path][strings.ToLower(operation.Method)] = described
	}
	if types.err != nil {
		return nil, types.err
	}
	text, err := json.MarshalIndent(object{
		"openapi": "3.1.0",
		"info": object{
			"title": "Parlor", "version": "1",
			"description": "Seats count from 1 and cells from 0. Sentences are in the language of ?lang=, or else of Accept-Language.",
		},
		"servers":  []object{{"url": service.APIRoot}},
		"security": []object{{}, {"token": []string{}}},
		"tags":     tags,
		"paths":    paths,
		"components": object{
			"schemas": types.named, "responses": object{"Refused": refusal},
			"securitySchemes": object{"token": object{"type": "http", "scheme": "bearer", "description": "A visitor's own token, a member's, or the host's key"}},
		},
	}, "", "  ")
	return []byte(strings.ReplaceAll(string(text), "#/$defs/", "#/components/schemas/") + "\n"), err
}

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

func requestOf(operation *service.Operation, types *schemas) object {
	described, parameters := object{}, []object{}
	for _, found := range pathParameter.FindAllStringSubmatch(operation.Path, -1) {
		parameters = append(parameters, object{"name": found[1], "in": "path", "required": true, "schema": object{"type": "string"}})
	}
	if operation.HasJSONBody() {
		described["requestBody"] = object{"required": true, "content": content("application/json", types.of(operation.Request))}
	} else if operation.Request != reflect.TypeFor[service.Nothing]() {
		query := types.definition(operation.Request)
		described["x-query"] = types.of(operation.Request)
		for name, field := range query.Properties.FromOldest() {
			parameters = append(parameters, object{"name": name, "in": "query", "required": slices.Contains(query.Required, name), "schema": field})
		}
	}
	if operation.Upload {
		described["requestBody"] = object{"required": true, "content": anyFile}
	}
	if len(parameters) > 0 {
		described["parameters"] = parameters
	}
	return described
}

var anyFile = object{"*/*": object{}}

func answerOf(operation *service.Operation, types *schemas) (status string, answer object) {
	switch {
	case operation.Answer == reflect.TypeFor[service.Nothing]():
		return "204", object{"description": "Done"}
	case operation.Answer == reflect.TypeFor[service.File]():
		return "200", object{"description": "A file", "content": anyFile}
	case operation.Stream:
		return "200", object{"description": "One value a line", "content": content("application/jsonl", types.of(operation.Answer))}
	case operation.Socket:
		return "101", object{"description": "One value a message", "content": content("application/json", types.of(operation.Answer))}
	case operation.Creates:
		return "201", object{"description": "Created", "content": content("application/json", types.of(operation.Answer))}
	}
	return "200", object{"description": "The answer", "content": content("application/json", types.of(operation.Answer))}
}

func content(mediaType string, schema *jsonschema.Schema) object {
	return object{mediaType: object{"schema": schema}}
}
