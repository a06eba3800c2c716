package notation

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
)

// Spec names a game or a player: "name" or "name:key=value,key=value". The
// name and the keys are lower case; values keep their case.
type Spec struct {
	Name    string
	Options map[string]string
}

// ParseSpec reads a spec. A value in double quotes may hold commas, and a
// quote inside it is written twice, so that backslashes in paths stay as they are.
func ParseSpec(text string) (Spec, error) {
	name, rest, _ := strings.Cut(text, ":")
	spec := Spec{Name: strings.ToLower(strings.TrimSpace(name)), Options: map[string]string{}}
	for strings.TrimSpace(rest) != "" {
		key, afterKey, hasValue := strings.Cut(rest, "=")
		value, afterValue, closed := cutValue(afterKey)
		key = strings.ToLower(strings.TrimSpace(key))
		if !hasValue || !closed || key == "" || strings.ContainsAny(key, `,"`) {
			return Spec{}, &game.SpecError{Fault: game.MalformedSpec, Name: spec.Name, Value: rest}
		}
		if _, repeated := spec.Options[key]; repeated {
			return Spec{}, &game.SpecError{Fault: game.RepeatedOption, Name: spec.Name, Option: key}
		}
		spec.Options[key], rest = value, afterValue
	}
	return spec, nil
}

func cutValue(text string) (value, rest string, ok bool) {
	rest, quoted := strings.CutPrefix(strings.TrimSpace(text), `"`)
	if !quoted {
		value, rest, _ = strings.Cut(text, ",")
		return strings.TrimSpace(value), rest, true
	}
	var parts []string
	for doubled := true; doubled; rest, doubled = strings.CutPrefix(rest, `"`) {
		if value, rest, ok = strings.Cut(rest, `"`); !ok {
			return "", "", false
		}
		parts = append(parts, value)
	}
	stray, rest, _ := strings.Cut(rest, ",")
	return strings.Join(parts, `"`), rest, strings.TrimSpace(stray) == ""
}

// String is the written form, with the keys sorted.
func (s Spec) String() string {
	text, separator := s.Name, ":"
	for _, key := range slices.Sorted(maps.Keys(s.Options)) {
		value := s.Options[key]
		if strings.ContainsAny(value, `,"`) || value != strings.TrimSpace(value) {
			value = `"` + strings.ReplaceAll(value, `"`, `""`) + `"`
		}
		text += separator + key + "=" + value
		separator = ","
	}
	return text
}

// Allow refuses any option that is not among the keys.
func (s Spec) Allow(keys ...string) error {
	for _, key := range slices.Sorted(maps.Keys(s.Options)) {
		if !slices.Contains(keys, key) {
			return s.Refuse(game.UnknownOption, key, keys...)
		}
	}
	return nil
}

// Int reads an option that is a whole number from low to high.
func (s Spec) Int(key string, fallback, low, high int) (int, error) {
	text, given := s.Options[key]
	if !given {
		return fallback, nil
	}
	number, err := strconv.Atoi(text)
	if err != nil || number < low || number > high {
		return 0, s.Refuse(game.OutOfRange, key, strconv.Itoa(low), strconv.Itoa(high))
	}
	return number, nil
}

// Choice reads an option that is one of a few words, in any letter case.
func (s Spec) Choice(key, fallback string, choices ...string) (string, error) {
	text, given := s.Options[key]
	if !given {
		return fallback, nil
	}
	if text = strings.ToLower(text); !slices.Contains(choices, text) {
		return "", s.Refuse(game.UnknownValue, key, choices...)
	}
	return text, nil
}

// Refuse is the error for one of this spec's options.
func (s Spec) Refuse(fault game.Fault, key string, want ...string) error {
	return &game.SpecError{Fault: fault, Name: s.Name, Option: key, Value: s.Options[key], Want: want}
}

// Lacks is the error for an option that must be given, as it is in the sample spec.
func (s Spec) Lacks(key, sample string) error { return s.Refuse("missing-option", key, sample) }
