package raster

import (
	"bytes"
	"cmp"
	"io"
	"log"
	"path/filepath"
	"slices"
	"unicode"

	"codeberg.org/go-fonts/liberation/liberationsansbold"
	"codeberg.org/go-fonts/liberation/liberationsansregular"
	"github.com/adrg/xdg"
	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/bidi"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/picture"
)

// Text is shaped at this size and then scaled, since the shaper rounds small sizes.
const shapedSize = 1000

// setter turns text into outlines. Its own fonts cover Latin, Greek, Cyrillic and Hebrew, and the computer's do the rest.
type setter struct {
	regular, bold *font.Face
	// installed is nil until a letter needs it, as finding the computer's fonts takes time.
	installed *fontscan.FontMap
	shaper    shaping.HarfbuzzShaper
	// missing holds the texts of which a letter was left out.
	missing []string
}

func newSetter() (*setter, error) {
	regular, regularErr := font.ParseTTF(bytes.NewReader(liberationsansregular.TTF))
	bold, boldErr := font.ParseTTF(bytes.NewReader(liberationsansbold.TTF))
	return &setter{regular: regular, bold: bold}, cmp.Or(regularErr, boldErr)
}

// fonts tells the shaper which font has a letter.
type fonts struct {
	*setter
	own *font.Face
}

func (f fonts) ResolveFace(letter rune) *font.Face {
	if _, has := f.own.NominalGlyph(letter); has {
		return f.own
	}
	if f.installed == nil {
		f.installed = fontscan.NewFontMap(log.New(io.Discard, "", 0))
		// Without any, the letters that need them are reported as missing.
		_ = f.installed.UseSystemFonts(filepath.Join(xdg.CacheHome, "parlor"))
		f.installed.SetQuery(fontscan.Query{Families: []string{fontscan.SansSerif}})
	}
	return cmp.Or(f.installed.ResolveFace(letter), f.own)
}

// directionOf is that of a text's first letter.
func directionOf(letters []rune) di.Direction {
	if first, _ := bidi.LookupRune(letters[0]); first.Class() == bidi.R || first.Class() == bidi.AL {
		return di.DirectionRTL
	}
	return di.DirectionLTR
}

// shape gives a text's runs of one font and direction, from left to right.
func (s *setter) shape(letters []rune, own *font.Face) []shaping.Output {
	var runs []shaping.Output
	whole := shaping.Input{Text: letters, RunEnd: len(letters), Size: fixed.I(shapedSize), Direction: directionOf(letters)}
	for _, run := range new(shaping.Segmenter).Split(whole, fonts{s, own}) {
		runs = append(runs, s.shaper.Shape(run))
	}
	config := shaping.WrapConfig{Direction: whole.Direction, DisableTrailingWhitespaceTrim: true}
	lines, _ := new(shaping.LineWrapper).WrapParagraph(config, 1<<24, letters, shaping.NewSliceIterator(runs))
	runs = slices.Concat(lines...)
	slices.SortStableFunc(runs, func(a, b shaping.Output) int { return cmp.Compare(a.VisualIndex, b.VisualIndex) })
	return runs
}

func (s *setter) outlines(text picture.Text) (all []outline) {
	letters, own := []rune(words.Plain(text.Text)), s.regular
	if len(letters) == 0 {
		return nil
	} else if text.IsBold {
		own = s.bold
	}
	length := func(shaped fixed.Int26_6) float64 { return float64(shaped) / 64 * text.Size / shapedSize }
	pen := text.At
	for _, run := range s.shape(letters, own) {
		for _, glyph := range run.Glyphs {
			// Glyph 0 is the box that stands for a missing letter. A coloured emoji has no outline.
			drawn, hasOutline := run.Face.GlyphDataOutline(glyph.GlyphID)
			if letter := letters[glyph.TextIndex()]; glyph.GlyphID == 0 || !hasOutline {
				if !unicode.IsSpace(letter) && !slices.Contains(s.missing, text.Text) {
					s.missing = append(s.missing, text.Text)
				}
				continue
			}
			origin := pen.Plus(length(glyph.XOffset), -length(glyph.YOffset))
			all = append(all, glyphOutlines(drawn, origin, text.Size/float64(run.Face.Upem()))...)
			pen.X += length(glyph.Advance)
		}
	}
	shift := (pen.X - text.At.X) * float64(text.Anchor) / float64(picture.End)
	for _, corners := range all {
		for index := range corners {
			corners[index].X -= shift
		}
	}
	return all
}

func glyphOutlines(glyph font.GlyphOutline, origin picture.Point, scale float64) (all []outline) {
	for _, segment := range glyph.Segments {
		var points outline
		for _, at := range segment.ArgsSlice() {
			points = append(points, origin.Plus(float64(at.X)*scale, -float64(at.Y)*scale))
		}
		if last := len(all) - 1; segment.Op == opentype.SegmentOpMoveTo || last < 0 {
			all = append(all, points)
		} else {
			all[last] = appendCurve(all[last], points)
		}
	}
	return all
}
