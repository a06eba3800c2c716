package diagram

import "github.com/parlor-games/parlor/internal/formats/picture"

const (
	black picture.Colour = 0x000000
	white picture.Colour = 0xffffff
	brass picture.Colour = 0xe0a526
	red   picture.Colour = 0xd23c2a
)

// palette holds every colour that differs between the screen and print.
type palette struct {
	// The card and its writing. Signal draws the eye, won lies under what has won, and recent under the last mark.
	paper, ink, muted, signal, won, recent picture.Colour
	// The boards of marks, of discs, and of stones and marbles.
	sheet, nought                      picture.Colour
	frame, frameInk, seam              picture.Colour
	felt, wood                         picture.Paint
	engraving, patch, post, edge, slat picture.Colour
	// Pieces go by their letters.
	stones, discs map[byte]material
	// shadow lies under a piece, and rim around it.
	shadow, rim picture.Colour
	rimWidth    float64
}

// material is a piece's paint, with the colours that can be read on it: accent is for the last move.
type material struct {
	fill        picture.Paint
	ink, accent picture.Colour
}

var colours = palette{
	paper: 0xf7f2e8, ink: 0x2b2622, muted: 0x6f6558, signal: red, won: 0xf3dc9f, recent: 0xefe9dc,
	sheet: 0xfffdf8, nought: 0x27649c,
	frame: 0x3b2a1e, frameInk: 0xe9dcc3, seam: 0x0f4029,
	felt: slope("felt", 1, 0x27865a, 0x1a6744), wood: slope("wood", 1, 0xecc882, 0xd9a95b),
	engraving: 0x5d4320, patch: 0xf3dca6, post: 0xb99a68, edge: 0xa97c3c, slat: 0xb98d48,
	stones: byLetter(
		material{sphere("black", 0.45, 0x6a6a70, 0x26262a, 0x0b0b0d), white, brass},
		material{sphere("white", 0.64, white, 0xefece4, 0xbdb7aa), black, red},
		material{sphere("red", 0.45, 0xff9c86, red, 0x821c12), white, 0xffe08a}),
	discs: byLetter(
		material{slope("black-disc", 0.6, 0x3d3d42, 0x111113), white, red},
		material{slope("white-disc", 0.6, white, 0xe0dbcf), black, red},
		material{red, white, white}),
	shadow: black.Faded(0.28), rim: black.Faded(0.3), rimWidth: 0.8,
}

// Grey is kept for a third player and for what has won, so that a photocopy stays clear.
var (
	flat          = byLetter(material{black, white, white}, material{white, black, black}, material{picture.Colour(0xa0a0a0), black, black})
	blackAndWhite = palette{
		paper: white, won: 0xdddddd, recent: 0xf2f2f2, sheet: white, frame: white, felt: white, wood: white,
		patch: white, post: 0xa0a0a0, stones: flat, discs: flat, rimWidth: 1.4,
	}
)

func byLetter(dark, light, third material) map[byte]material {
	return map[byte]material{'X': dark, 'B': dark, 'O': light, 'W': light, 'R': third}
}

func slope(name string, across float64, top, bottom picture.Colour) *picture.Gradient {
	return &picture.Gradient{Name: name, Focus: picture.At(across, 1), Stops: []picture.Stop{{Colour: top}, {Offset: 1, Colour: bottom}}}
}

// sphere is lit from the upper left, and has its own colour at the offset middle.
func sphere(name string, middle float64, lit, own, dark picture.Colour) *picture.Gradient {
	stops := []picture.Stop{{Colour: lit}, {Offset: middle, Colour: own}, {Offset: 1, Colour: dark}}
	return &picture.Gradient{Name: name, Focus: picture.At(0.36, 0.3), Radius: 0.76, Stops: stops}
}
