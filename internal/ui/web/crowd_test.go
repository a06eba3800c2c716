package web

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/parlor-games/parlor/internal/core/clock"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/service"
)

// BenchmarkBesideHeavyVisitor gives the worst times of one visitor's short
// work, while another watches ten games of level 8 and has two long games reviewed.
func BenchmarkBesideHeavyVisitor(b *testing.B) {
	for spec, opening := range map[string][]string{"othello": {"f5", "d6", "c3", "d3", "c4"}, "gomoku": {"h8", "i9", "g9", "k6", "e7"}} {
		b.Run(spec, func(b *testing.B) {
			site := newSite(b, shared, func(config *Config) { config.Time, config.Limits = clock.System{}, DefaultLimits() })
			site.visitor().weighDown(spec)
			light, worst := site.visitor(), map[string]float64{}
			timed := func(unit string, work func()) {
				began := time.Now()
				work()
				worst[unit] = max(worst[unit], time.Since(began).Seconds()*1000)
			}
			for b.Loop() {
				setup := setupOf(spec, "human", "smart:level=1")
				setup.Moves = opening[:4]
				room := light.create(setup)
				timed("paste-ms", func() { light.must("POST /read", recordLine("Ana", 1)) })
				timed("hint-ms", func() { light.must("POST /rooms/"+room.id+"/hint", nil) })
				socket := room.watch()
				timed("reply-ms", func() {
					room.play(opening[4])
					socket.until(atPly(6))
				})
				room.do(session.Resign)
				_ = socket.CloseNow()
			}
			for unit, millis := range worst {
				b.ReportMetric(millis, unit)
			}
		})
	}
}

// weighDown returns once ten games of level 8 and two reviews are under way. The games take minutes, and the reviews are repeated.
func (v *testVisitor) weighDown(spec string) {
	long := setupOf("othello", "random", "random")
	long.PaceMillis = 20
	ended := v.create(long).watch().until(isOver)
	for seed := range uint64(10) {
		setup := setupOf(spec, "smart:level=8", "smart:level=8")
		setup.Seed, setup.PaceMillis = &seed, 20
		go discard(v.Context(), v.create(setup).watch().Conn)
	}
	for range 2 {
		review, _ := http.NewRequestWithContext(v.Context(), http.MethodPost, v.url+service.APIRoot+"/library/"+fmt.Sprint(*ended.LibraryID)+"/review", nil)
		review.Header = v.header
		go func() {
			for answer, err := http.DefaultClient.Do(review); err == nil; answer, err = http.DefaultClient.Do(review) {
				_, _ = io.Copy(io.Discard, answer.Body)
				_ = answer.Body.Close()
			}
		}()
	}
	v.eventually("a review runs", func() bool { return v.server.Load().searches.Busy() > 0 })
}

func discard(ctx context.Context, socket *websocket.Conn) {
	for err := error(nil); err == nil; {
		_, _, err = socket.Read(ctx)
	}
}

func TestShortWorkGetsPastAHeavyVisitor(t *testing.T) {
	site := newSite(t, limited(func(limits *Limits) { limits.Computers, limits.MoveTime = 3, time.Hour }))
	heavy, endless := site.visitor(), setupOf("gomoku", "minimax:depth=30", "human")
	endless.Moves = []string{"h8", "a1"}
	for range 4 {
		heavy.create(endless).watch()
	}
	site.eventually("the heavy visitor's computers think", func() bool {
		_, thinking := site.server.Load().lobby.Load()
		return thinking == 2
	})
	site.visitor().create(setupOf("tictactoe", "smart:level=1", "human")).watch().until(atPly(1))
}
