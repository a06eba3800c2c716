package pgn

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/mnk"
	"github.com/parlor-games/parlor/internal/base/notation"
	"github.com/parlor-games/parlor/internal/core/opening"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/draft"
	"github.com/parlor-games/parlor/internal/games/swap2"
)

// playOKGomoku opens the tag GameType, as in "61,15", where the board's size follows.
const playOKGomoku = "61"

// playOK follows the swap in a game of Gomoku from PlayOK. Its two columns are
// the players as the tags list them, whatever their colours. A choice of
// "white" or "black" fills a column as a move does, and "--" is an empty one.
type playOK struct {
	columns int
	// isSwapped tells that the second player has Black.
	isSwapped bool
	choices   []opening.Chosen
}

// playOKRules gives nil rules for any other GameType. On PlayOK, exactly five wins.
func playOKRules(gameType string, hint game.Rules) (game.Rules, error) {
	fields := strings.Split(strings.ReplaceAll(gameType, " ", "")+",", ",")
	if fields[0] != playOKGomoku {
		return nil, nil //nolint:nilnil // another game is no error
	}
	side, err := strconv.Atoi(cmp.Or(fields[1], "15"))
	if err != nil || side < 5 || side > notation.MaxSide {
		return nil, words.Refusal("files.bad-size", "Size", words.Excerpt(fields[1]))
	}
	rules, _, err := draft.InARow{Columns: side, Rows: side, Rule: cmp.Or(draft.RuleOf(hint), mnk.Standard)}.Rules(nil)
	return rules, err
}

// take counts a column, and reports whether it holds no move.
func (p *playOK) take(field string, replay *draft.Draft) bool {
	choice := opening.Choice(strings.ToLower(field))
	isChoice := choice == swap2.Black || choice == swap2.White
	if replay.InVariation() {
		return isChoice || field == "--"
	}
	isSecond := p.columns%2 == 1
	p.columns++
	switch {
	case isChoice:
		if replay.Ply() == swap2.SecondChoice.Until {
			p.choices = append(p.choices, opening.Chosen{Choice: swap2.Add})
		}
		p.choices, p.isSwapped = append(p.choices, opening.Chosen{Choice: choice}), isSecond == (choice == swap2.Black)
	case field != "--":
		p.isSwapped = isSecond == (replay.Position().Turn() == 1)
	}
	return isChoice || field == "--"
}

// seat puts the players in their final seats, and gives the result by those.
func (p *playOK) seat(replay *draft.Draft, stated draft.Result) draft.Result {
	state := opening.State{Rule: swap2.Rule, Choices: p.choices}
	start, err := replay.StartPosition()
	if err == nil && p.choices != nil && state.Check(start, replay.Moves) == nil && state.Swapped() == p.isSwapped {
		replay.SetOpening(state)
	} else if p.isSwapped {
		slices.Reverse(replay.Players)
	}
	if p.isSwapped && stated.Winner != game.NoSeat {
		stated.Winner = stated.Winner.Next(2)
	}
	return stated
}
