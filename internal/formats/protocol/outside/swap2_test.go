package outside

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/parlor-games/parlor/internal/core/engine"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/formats/protocol/gomocup"
	"github.com/parlor-games/parlor/internal/formats/protocol/protocoltest"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// brain speaks Gomocup, and gives this answer to each line of SWAP2BOARD that it does not know, or to its DONE.
func brain(answer string) {
	listing := ""
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		switch word, _, _ := strings.Cut(lines.Text(), " "); {
		case word == "START" || word == "RESTART":
			fmt.Println("OK")
		case word == "END" || word == "SWAP2BOARD" && answer == "exit":
			return
		case word == "BOARD" || word == "SWAP2BOARD":
			listing = word
		case word == "DONE" && listing == "BOARD":
			fmt.Println("9,9")
		case listing == "SWAP2BOARD" && (word == "DONE" || answer == "UNKNOWN"):
			fmt.Println(answer)
		}
	}
}

func seatForSwap2(t *testing.T, manner string) (*Player, opening.Turn) {
	config := botConfig(manner)
	if strings.HasPrefix(manner, "brain:") {
		config.Protocol = gomocup.Protocol
	}
	config.StandIn = engine.Player{Engine: &protocoltest.Engine{Score: engine.Score{WinShare: 0.9}}, Random: rand.New(rand.NewPCG(1, 1))}
	seated := seat(t, config, "gomoku")
	return seated, opening.Turn{Turn: protocoltest.Turn(t, seated.rules, "", "h8 h9 h10"), Rule: swap2.Rule, Stage: swap2.FirstChoice}
}

func TestTheStandInDecidesOnlyForAProgramThatCannot(t *testing.T) {
	for manner, want := range map[string]opening.Choice{
		"brain:SWAP": swap2.Black, "behaves": swap2.White, "brain:UNKNOWN": swap2.White, "brain:ERROR": swap2.White, "brain:exit": swap2.White, "brain:": swap2.White,
	} {
		t.Run(manner, func(t *testing.T) {
			t.Parallel()
			seated, turn := seatForSwap2(t, manner)
			if err := seated.Ready(t.Context()); err != nil {
				t.Fatal(err)
			}
			if manner == "brain:" {
				seated.config.Timeout = 50 * time.Millisecond
			}
			if err := seated.trySwap2(t.Context()); err != nil {
				t.Fatal(err)
			}
			seated.config.Timeout = time.Minute
			if got, err := seated.Decide(t.Context(), turn); err != nil || got.Choice != want {
				t.Fatalf("the decision is %v (%v), want %s", got, err, want)
			}
			if _, err := seated.Move(t.Context(), protocoltest.Turn(t, seated.rules, "", "h8 h9 h10 h11")); err != nil {
				t.Errorf("the next move: %v", err)
			}
		})
	}
}

func TestAWrongDecisionIsAFault(t *testing.T) {
	seated, turn := seatForSwap2(t, "brain:1,1 7,7")
	if err := seated.ReadyFor(t.Context(), turn.Stage); err != nil || seated.opening != supported {
		t.Fatal("the trial failed:", err)
	}
	_, err := seated.Decide(t.Context(), turn)
	wantFault(t, err, Illegal, "h8 is taken")
}
