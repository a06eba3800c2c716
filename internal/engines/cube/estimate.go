package cube

const corners set = 0b101000101_000000000_101000101

// The weights of strength. The centre lies on 13 lines, a corner on 7, and any
// other cell on 4 or 5.
const (
	threatWeight = 8
	centreWeight = 16
	cornerWeight = 4

	// decisiveLead is the lead in strength that counts as three quarters of maxEstimate.
	decisiveLead = 50
	// maxEstimate bounds the value of a move that is not proved.
	maxEstimate = 99
)

// strength is a rough measure of how well one colour stands.
func (c *gapCache) strength(marbles, empty set) int {
	reached := reach(marbles, empty)
	return threatWeight*(c.gaps(marbles)&reached).count() + centreWeight*(marbles&centre).count() +
		cornerWeight*(marbles&corners).count() + reached.count()
}
