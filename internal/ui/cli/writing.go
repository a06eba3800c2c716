package cli

import (
	"strings"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/diagram"
	"github.com/parlor-games/parlor/internal/formats/picture/raster"
)

var pngFormat = formats.PNG(raster.WritePNG)

// drawingFlags are those of the commands that can write diagrams.
type drawingFlags struct {
	Style string `placeholder:"STYLE" help:"diagram.flag.style"`
	Ply   *int   `placeholder:"N" help:"diagram.flag.ply"`
}

// newWriter is [app.newGameWriter] with these flags.
func (f drawingFlags) newWriter(a *app, format string) (*formats.Writer, error) {
	out, err := a.newGameWriter(format)
	if err != nil {
		return nil, err
	}
	return out, out.SetDrawing(diagram.Options(f))
}

// newGameWriter writes games to standard output, in the format that --to names.
func (a *app) newGameWriter(format string) (*formats.Writer, error) {
	if a.JSON && !strings.EqualFold(format, "jsonl") {
		return nil, conflict("--json", "--to "+format)
	}
	out, err := formats.NewWriter(format, a.Out, pngFormat)
	if err == nil && out.IsBinary() && a.isTerminal(a.Out) {
		return nil, words.Refusal("files.not-for-terminal", "Format", out.Name, "File", "games"+out.Extension)
	}
	return out, err
}

func (a *app) closeGameWriter(out *formats.Writer) error {
	err := out.Close()
	for _, warning := range out.Warnings() {
		a.note("library.warning", "Text", warning)
	}
	return err
}
