package scan

import (
	"syscall/js"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// lookUp asks the browser, since Go's own tables would be a tenth of the static site's program.
func lookUp(label string) (charset encoding.Encoding, name string) {
	// TextDecoder throws for an unknown label.
	defer func() { _ = recover() }()
	if name = js.Global().Get("TextDecoder").New(label).Get("encoding").String(); name == "utf-8" {
		return unicode.UTF8, name
	}
	return browserCharset(name), name
}

type browserCharset string

// NewEncoder is nil: Parlor writes only UTF-8.
func (browserCharset) NewEncoder() *encoding.Encoder { return nil }

func (c browserCharset) NewDecoder() *encoding.Decoder {
	return &encoding.Decoder{Transformer: &textDecoder{decoder: js.Global().Get("TextDecoder").New(string(c))}}
}

type textDecoder struct {
	decoder js.Value
	// decoded is the text that has not yet fitted the destination.
	decoded string
}

func (d *textDecoder) Reset() {
	d.decoder.Call("decode")
	d.decoded = ""
}

func (d *textDecoder) Transform(destination, source []byte, atEOF bool) (written, read int, err error) {
	if d.decoded == "" {
		bytes := js.Global().Get("Uint8Array").New(len(source))
		read = js.CopyBytesToJS(bytes, source)
		d.decoded = d.decoder.Call("decode", bytes, map[string]any{"stream": !atEOF}).String()
	} else {
		// The source has to wait for the next call.
		err = transform.ErrShortDst
	}
	written = copy(destination, d.decoded)
	if d.decoded = d.decoded[written:]; d.decoded != "" {
		err = transform.ErrShortDst
	}
	return written, read, err
}
