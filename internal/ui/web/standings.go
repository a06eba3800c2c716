package web

import "github.com/parlor-games/parlor/internal/storage/store"

func (s *Server) listStandings(c *call) error {
	standings, err := s.Store.Standings(c.ctx, c.filter())
	if err != nil {
		return err
	}
	return c.reply(map[string]any{"players": append([]store.Standing{}, standings[:min(len(standings), longestPage)]...)})
}
