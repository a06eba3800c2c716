package cli

import (
	"crypto/sha256"
	"io"
	"math"
	"os"

	"github.com/rogpeppe/go-internal/lockedfile"

	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
)

// matchRecords adds each game of a tournament to the file of --record once,
// though earlier runs and runs that go on beside this one write there too.
type matchRecords struct {
	recordFile
	// others counts the games that other runs have written, by a digest of their
	// text, and read is the length of the file that has been looked through.
	others map[[sha256.Size]byte]int
	read   int64
}

func (m *matchRecords) addOnce(rec record.Record) error {
	// A pipe cannot be read back.
	if !isRegular(m.file) {
		return m.add(rec)
	}
	text, err := m.text(rec)
	if err != nil {
		return err
	}
	locked, err := lockedfile.OpenFile(m.file.Name(), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	defer locked.Close()
	m.readOthers(locked)
	if digest := sha256.Sum256(text); m.others[digest] > 0 {
		m.others[digest]--
	} else if err := (recordFile{locked.File, m.format}).add(rec); err != nil {
		return err
	}
	m.read, err = locked.Seek(0, io.SeekEnd)
	return err
}

func (m *matchRecords) readOthers(file io.ReaderAt) {
	if m.others == nil {
		m.others = map[[sha256.Size]byte]int{}
	}
	for entry := range formats.Read(formats.Source{Reader: io.NewSectionReader(file, m.read, math.MaxInt64)}) {
		if entry.Err != nil {
			continue
		}
		if text, err := m.text(entry.Record); err == nil {
			m.others[sha256.Sum256(text)]++
		}
	}
}
