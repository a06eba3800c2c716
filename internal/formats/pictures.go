package formats

import (
	"io"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/diagram"
	"github.com/parlor-games/parlor/internal/formats/picture"
)

// ErrFull is in the chain of a writer's error when it can take no further game.
var ErrFull = diagram.ErrFull

// Painter writes a picture as a file.
type Painter func(io.Writer, picture.Picture) (warnings []words.Message, err error)

func paintSVG(out io.Writer, drawn picture.Picture) ([]words.Message, error) {
	_, err := out.Write(drawn.SVG())
	return nil, err
}

// PNG is a further format for [NewWriter]. Its painter is passed in, to keep fonts out of the static site's program.
func PNG(paint Painter) Format {
	return Format{Name: "png", Extension: ".png", MediaType: "image/png", paint: paint}
}

// SetDrawing says how to draw the games, before any is written. Only a picture takes options.
func (w *Writer) SetDrawing(options diagram.Options) (err error) {
	if w.paint != nil {
		w.sheet, err = diagram.NewSheet(options)
	} else if options != (diagram.Options{}) {
		err = words.Refusal("diagram.no-picture", "Format", w.Name)
	}
	return err
}

func (w *Writer) closeSheet() (err error) {
	if drawn := w.sheet.Picture(); len(drawn.Shapes) > 0 {
		w.warnings, err = w.paint(w.out, drawn)
	}
	w.sheet = nil
	return err
}
