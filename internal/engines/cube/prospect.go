package cube

// endings is a set of the ways in which a game for three can end.
type endings uint8

const (
	moverWins endings = 1 << iota
	nextWins
	thirdWins
	nobodyWins

	anything = moverWins | nextWins | thirdWins | nobodyWins
)

// shares holds each seat's expected share of the point.
type shares struct {
	mover, next, third float32
}

const evenShare = 1.0 / 3

func (s shares) plus(other shares) shares {
	return shares{s.mover + other.mover, s.next + other.next, s.third + other.third}
}

// times rounds each product, or processors that fuse it with a sum would play differently.
func (s shares) times(factor float32) shares {
	return shares{float32(s.mover * factor), float32(s.next * factor), float32(s.third * factor)}
}

// prospect is the value of a board for three seats.
type prospect struct {
	// The shares are an estimate.
	shares
	// possible is proved: it holds every ending that can come about, if only
	// no seat passes over a sure win, or takes a sure loss where a draw is safe.
	possible endings
}

var (
	moverHasWon = prospect{shares{mover: 1}, moverWins}
	nextHasWon  = prospect{shares{next: 1}, nextWins}
	thirdHasWon = prospect{shares{third: 1}, thirdWins}
	drawn       = prospect{shares{evenShare, evenShare, evenShare}, nobodyWins}
)

const (
	// fading draws the shares together with each ply of distance, so that a
	// seat prefers to win soon and to lose late.
	fading = 1.0 / 64
	// slips is how often a seat that has no sure win is expected to play just
	// any move. Without it the search leans on others to block for it.
	slips = 0.2
)

// before is the prospect one ply earlier, when the third seat was to move.
func (p prospect) before() prospect {
	return prospect{
		shares:   shares{p.third, p.mover, p.next}.times(1 - fading).plus(drawn.times(fading)),
		possible: p.possible&nobodyWins | p.possible&(moverWins|nextWins)<<1 | p.possible&thirdWins>>2,
	}
}

// average is a sum of shares, with the number of its terms.
type average struct {
	sum   shares
	terms float32
}

func (a *average) add(term shares) { a.sum, a.terms = a.sum.plus(term), a.terms+1 }

func (a *average) times(factor float32) shares { return a.sum.times(factor / a.terms) }

// decision gathers a seat's moves into the prospect of its board.
type decision struct {
	move move
	best prospect
	// ties holds the moves that are as good for the mover as the best. It is as
	// likely to play one as another, which matters when it has lost and picks the winner.
	ties, all average
	// hopeful holds the endings of the moves that are not surely lost, and
	// lost those of the others.
	hopeful, lost endings
	// safe tells that some move is surely not lost.
	safe bool
}

func (d *decision) consider(m move, p prospect) {
	if d.all.terms == 0 || p.mover > d.best.mover || p.possible == moverWins {
		d.move, d.best, d.ties = m, p, average{}
	}
	if p.mover == d.best.mover {
		d.ties.add(p.shares)
	}
	d.all.add(p.shares)
	if p.possible&(moverWins|nobodyWins) == 0 {
		d.lost |= p.possible
		return
	}
	d.hopeful |= p.possible
	d.safe = d.safe || p.possible&(nextWins|thirdWins) == 0
}

// won reports whether the last move considered is a sure win.
func (d *decision) won() bool { return d.best.possible == moverWins }

func (d *decision) result() prospect {
	if d.won() {
		return d.best
	}
	result := prospect{d.ties.times(1 - slips).plus(d.all.times(slips)), d.hopeful}
	if !d.safe {
		result.possible |= d.lost
	}
	return result
}
