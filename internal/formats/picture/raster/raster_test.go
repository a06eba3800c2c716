package raster

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"reflect"
	"testing"

	"github.com/adrg/xdg"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/picture"
)

func TestMain(m *testing.M) {
	xdg.CacheHome, _ = os.MkdirTemp("", "fonts")
	defer os.RemoveAll(xdg.CacheHome)
	m.Run()
}

func painted(t *testing.T, width, height float64, shapes ...picture.Shape) (image.Image, []words.Message) {
	t.Helper()
	var file bytes.Buffer
	warnings, err := WritePNG(&file, picture.Picture{Width: width, Height: height, Shapes: shapes})
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := png.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded, warnings
}

func TestShapesArePaintedWhereTheyLie(t *testing.T) {
	at := picture.At
	fade := &picture.Gradient{Focus: at(1, 0), Stops: []picture.Stop{{Colour: 0}, {Offset: 1, Colour: 0x000064}}}
	got, _ := painted(t, 100, 100,
		picture.Box{Width: 100, Height: 100, Radius: 10, Fill: picture.Colour(0xffffff)},
		picture.Group{Offset: at(10, 10), Shapes: []picture.Shape{picture.Ring{Centre: at(10, 10), Radius: 8, Width: 2, Colour: 0xff0000}}},
		picture.Line{From: at(50, 10), To: at(90, 50), Width: 4, Colour: 0x00ff00},
		picture.Oval{Centre: at(100, 70), RadiusX: 20, RadiusY: 5, Fill: picture.Colour(0).Faded(0.2)},
		picture.Polygon{Corners: []picture.Point{at(0, 80), at(100, 80), at(100, 85), at(0, 85)}, Fill: fade},
	)
	for place, want := range map[image.Point]picture.Colour{
		{0, 0}: 0xff000000, {20, 20}: 0xffffff, {28, 20}: 0xff0000, {70, 30}: 0x00ff00, {70, 36}: 0xffffff,
		{85, 70}: 0xcccccc, {85, 76}: 0xffffff, {50, 82}: 0x000032,
	} {
		if found := color.NRGBAModel.Convert(got.At(2*place.X, 2*place.Y)); found != channels(want) {
			t.Errorf("at %v: %v, want %06x", place, found, want)
		}
	}
}

func TestALargePictureIsScaledDown(t *testing.T) {
	if got, _ := painted(t, 8192, 100); got.Bounds().Size() != image.Pt(4096, 50) {
		t.Errorf("the size is %v", got.Bounds())
	}
}

func written(t *testing.T, text string) (image.Image, []words.Message) {
	t.Helper()
	return painted(t, 100, 30, picture.Text{At: picture.At(50, 20), Anchor: picture.Middle, Size: 16, Text: text})
}

func TestALetterWithoutAFontIsNoBox(t *testing.T) {
	// Unicode will never assign this one.
	got, warnings := written(t, "Ana\U0002fffe")
	if want, _ := written(t, "Ana"); !reflect.DeepEqual(got, want) || len(warnings) != 1 {
		t.Errorf("the letter was drawn, or not reported: %v", warnings)
	}
}

func TestManyScriptsNeedNoInstalledFont(t *testing.T) {
	s, _ := newSetter()
	if outlines := s.outlines(picture.Text{Size: 16, Text: "Łukasz Nguyễn Жора Νίκος דן…"}); len(outlines) < 23 || s.installed != nil || len(s.missing) > 0 {
		t.Errorf("%d outlines, and %q is missing", len(outlines), s.missing)
	}
}

func TestHebrewRunsFromRightToLeft(t *testing.T) {
	s, _ := newSetter()
	for text, want := range map[string][]int{"aדןb": {0, 2, 1, 3}, "דן 12": {3, 4, 2, 1, 0}} {
		var order []int
		for _, run := range s.shape([]rune(text), s.regular) {
			for _, glyph := range run.Glyphs {
				order = append(order, glyph.TextIndex())
			}
		}
		if !reflect.DeepEqual(order, want) {
			t.Errorf("the letters of %s are in the order %v", text, order)
		}
	}
}
