package cli

import (
	"bytes"
	"os"

	"github.com/parlor-games/parlor/internal/formats/record"
)

// recordFile is the file of --record. Without that flag it keeps nothing.
type recordFile struct {
	file *os.File
}

// openRecordFile opens the file before play, so that a bad path cannot cost a game.
func openRecordFile(path string) (recordFile, error) {
	if path == "" {
		return recordFile{}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return recordFile{}, badFlag("--record", err)
	}
	return recordFile{file: file}, nil
}

// add appends a game in a single write, so that games from several processes do not mix.
func (r recordFile) add(rec record.Record) error {
	if r.file == nil {
		return nil
	}
	var text bytes.Buffer
	if endsMidLine(r.file.Name()) {
		text.WriteByte('\n')
	}
	if err := writeJSON(&text, rec); err != nil {
		return err
	}
	_, err := r.file.Write(text.Bytes())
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

func (r recordFile) Close() error {
	if r.file == nil {
		return nil
	}
	return r.file.Close()
}
