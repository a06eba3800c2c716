//go:build !amd64 || purego

package rows

var (
	fastCombine = plainCombine
	fastProject = plainProject
	fastSpread  = plainSpread
	fastGather  = plainGather
	fastScatter = plainScatter
	fastGate    = plainGate
	fastAdam    = plainAdam

	fastAddPicked    = plainAddPicked
	fastSpreadPicked = plainSpreadPicked
)
