package board

// spot is a cell as one side sees it.
type spot uint16

const spots = 2 * Cells

func spotOf(side Side, cell Cell) spot { return (spot(side)*Cells + spot(cell)) % spots }

func (s spot) side() Side { return Side(s / Cells % 2) }

func (s spot) cell() Cell { return Cell(s % Cells) }

// state is a spot's pattern, and the threat that follows from it.
type state uint32

func newState(pattern Pattern, threat Threat) state { return state(pattern) | state(threat)<<16 }

func (s state) pattern() Pattern { return Pattern(s) }

func (s state) threat() Threat { return Threat(s >> 16 % threats) }

// change is an entry of the journal: a spot, with its state before and after a move.
type change struct {
	was, now state
	at       spot
}
