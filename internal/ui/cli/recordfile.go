package cli

import (
	"bytes"
	"cmp"
	"math/rand/v2"
	"os"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// recordFile is the file of --record. Without that flag it keeps nothing.
type recordFile struct {
	file   *os.File
	format string
}

// openRecordFile opens the file before play, so that a bad path cannot cost a game.
func openRecordFile(path string) (recordFile, error) {
	if path == "" {
		return recordFile{}, nil
	}
	format, err := formats.ToAppend(path)
	if err != nil {
		return recordFile{}, badFlag("--record", err)
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return recordFile{}, badFlag("--record", err)
	}
	return recordFile{file, format}, nil
}

// check refuses, before play, a game that the file's format cannot hold.
func (r recordFile) check(rec record.Record) error {
	if _, err := r.text(rec); err != nil {
		return badFlag("--record", err)
	}
	return nil
}

// checkRules is [recordFile.check] for a game that has no start yet.
func (r recordFile) checkRules(rules game.Rules) error {
	return r.check(record.New(rules.Start(rand.New(rand.NewPCG(0, 0))), nil))
}

// text is a game in the file's format.
func (r recordFile) text(rec record.Record) ([]byte, error) {
	if r.file == nil {
		return nil, nil
	}
	var text bytes.Buffer
	out, err := formats.NewWriter(r.format, &text)
	if err == nil {
		err = cmp.Or(out.Write(rec), out.Close())
	}
	return text.Bytes(), err
}

// add appends a game in a single write, so that games from several processes do not mix.
func (r recordFile) add(rec record.Record) error {
	text, err := r.text(rec)
	if err != nil || r.file == nil {
		return err
	}
	if endsMidLine(r.file.Name()) {
		text = append([]byte("\n"), text...)
	}
	_, err = r.file.Write(text)
	return err
}

// endsMidLine reports whether an editor has left the file without its last line break.
func endsMidLine(path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	last := make([]byte, 1)
	_, err = file.ReadAt(last, info.Size()-1)
	return err == nil && last[0] != '\n'
}

// Close has nothing to report, since no write is buffered.
func (r recordFile) Close() { _ = r.file.Close() }
