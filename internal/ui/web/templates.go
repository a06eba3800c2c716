package web

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/parlor-games/parlor/internal/core/words"
)

// phrasebookSize is far more sets of areas than the page asks for in all languages.
const phrasebookSize = 64

// phrasebook holds sentence templates compressed, since every first load asks for the same.
type phrasebook struct {
	mutex sync.Mutex
	ready map[string]*asset
}

func (s *Server) templates(c *call) error {
	areas := words.Areas()
	if asked := c.query("areas"); asked != "" {
		areas = slices.DeleteFunc(areas, func(area string) bool { return !slices.Contains(strings.Split(asked, ","), area) })
	}
	ready, err := s.phrasebook.find(c.language, areas)
	if err != nil {
		return err
	}
	c.writer.Header().Set("Cache-Control", "private, no-cache")
	c.writer.Header().Set("Vary", "Accept-Language")
	ready.ServeHTTP(c.writer, c.request)
	return nil
}

func (p *phrasebook) find(language *words.Language, areas []string) (*asset, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	key := language.Code() + ":" + strings.Join(areas, ",")
	if known := p.ready[key]; known != nil {
		return known, nil
	}
	content, err := json.Marshal(map[string]any{"language": language.Code(), "languages": words.Codes(), "messages": templatesOf(language, areas)})
	if err != nil {
		return nil, err
	}
	if p.ready == nil || len(p.ready) == phrasebookSize {
		p.ready = map[string]*asset{}
	}
	p.ready[key] = newAsset("application/json", content)
	return p.ready[key], nil
}

func templatesOf(language *words.Language, areas []string) map[string]any {
	messages := map[string]any{}
	for _, area := range areas {
		for id, forms := range language.Templates(area) {
			messages[id] = forms
			if len(forms) == 1 {
				messages[id] = forms["other"]
			}
		}
	}
	return messages
}
