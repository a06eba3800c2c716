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

// prospect is the value of a board for three seats.
type prospect struct {
	// Each seat's expected share of the point is an estimate.
	mover, next, third float32
	// possible is proved: it holds every ending that can come about, if only
	// no seat passes over a sure win, or takes a sure loss where a draw is safe.
	possible endings
}

const (
	evenShare = 1.0 / 3
	// fading draws the shares together with each ply of distance, so that a
	// seat prefers to win soon and to lose late.
	fading = 1.0 / 64
)

func certain(ending endings) prospect {
	switch ending {
	case moverWins:
		return prospect{mover: 1, possible: ending}
	case nextWins:
		return prospect{next: 1, possible: ending}
	case thirdWins:
		return prospect{third: 1, possible: ending}
	default:
		return prospect{evenShare, evenShare, evenShare, ending}
	}
}

// before is the prospect one ply earlier, when the third seat was to move.
func (p prospect) before() prospect {
	return prospect{
		mover: fade(p.third), next: fade(p.mover), third: fade(p.next),
		possible: p.possible&nobodyWins | p.possible&(moverWins|nextWins)<<1 | p.possible&thirdWins>>2,
	}
}

// fade rounds before it adds, or processors that fuse the two steps would play differently.
func fade(share float32) float32 { return share + float32((evenShare-share)*fading) }

// decision gathers a seat's moves into the prospect of its board.
type decision struct {
	best move
	// sum adds up the ties: the moves that share the mover's best estimate. A
	// seat that cannot tell them apart is as likely to play one as another,
	// which matters most when it has lost and picks the winner.
	sum  prospect
	ties float32
	// hopeful holds the endings of the moves that are not surely lost, and
	// lost those of the others.
	hopeful, lost endings
	// safe tells that some move is surely not lost.
	safe bool
}

func (d *decision) consider(m move, p prospect) {
	switch {
	case d.ties == 0 || p.mover > d.sum.mover || p.possible == moverWins:
		d.best, d.sum, d.ties = m, p, 1
	case p.mover == d.sum.mover:
		d.sum.next, d.sum.third, d.ties = d.sum.next+p.next, d.sum.third+p.third, d.ties+1
	}
	if p.possible&(moverWins|nobodyWins) == 0 {
		d.lost |= p.possible
		return
	}
	d.hopeful |= p.possible
	d.safe = d.safe || p.possible&(nextWins|thirdWins) == 0
}

// won reports whether the last move considered is a sure win.
func (d *decision) won() bool { return d.sum.possible == moverWins }

func (d *decision) result() prospect {
	result := prospect{mover: d.sum.mover, next: d.sum.next / d.ties, third: d.sum.third / d.ties, possible: d.hopeful}
	switch {
	case d.won():
		result.possible = moverWins
	case !d.safe:
		result.possible |= d.lost
	}
	return result
}
