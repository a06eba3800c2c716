package web

import (
	"encoding/json"
	"sync"

	"github.com/parlor-games/parlor/internal/server/club"
)

// maxCached is far more queries than the page makes of one operation in all languages.
const maxCached = 64

// answerCache holds the answers of a constant operation compressed, since every first load asks for the same.
type answerCache struct {
	operation *club.Operation

	mutex sync.Mutex
	ready map[string]*asset
}

func (a *answerCache) answer(c *call) error {
	ready, err := a.find(c)
	if err != nil {
		return err
	}
	c.writer.Header().Set("Cache-Control", "private, no-cache")
	c.writer.Header().Set("Vary", "Accept-Language")
	ready.ServeHTTP(c.writer, c.request)
	return nil
}

func (a *answerCache) find(c *call) (*asset, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	key := c.language.Code() + "?" + c.request.URL.RawQuery
	if known := a.ready[key]; known != nil {
		return known, nil
	}
	answer, err := c.server.club.Call(c.ctx, a.operation, c.caller, c.language, c)
	if err != nil {
		return nil, err
	}
	content, err := json.Marshal(answer)
	if err != nil {
		return nil, err
	}
	if a.ready == nil || len(a.ready) == maxCached {
		a.ready = map[string]*asset{}
	}
	a.ready[key] = newAsset("application/json", content)
	return a.ready[key], nil
}
