package store

import (
	"bytes"
	"encoding/binary"
	"encoding/json"

	"github.com/parlor-games/parlor/internal/formats/archive"
)

// orphans are the games on all of a SQLite file's pages, by id. One damaged page
// near the root of the table hides thousands of sound ones from every query.
// Free pages may add outdated copies. The layout is that of sqlite.org/fileformat.html.
type orphans map[int64][]rawGame

type rawGame struct {
	origin Origin
	text   []byte
}

// findOrphans gives what it can: on PostgreSQL, nothing.
func (s session) findOrphans() orphans {
	found := orphans{}
	_ = s.each(func(row scanner) error {
		page, err := scanValue[[]byte](row)
		found.addPage(page)
		return err
	}, `SELECT data FROM sqlite_dbpage`)
	return found
}

func (o orphans) addPage(page []byte) {
	const tableLeaf, headerSize = 0x0d, 8
	if len(page) < headerSize || page[0] != tableLeaf {
		return
	}
	pointers := page[headerSize:]
	for cell := range min(int(binary.BigEndian.Uint16(page[3:])), len(pointers)/2) {
		size, rest := cutVarint(page[min(int(binary.BigEndian.Uint16(pointers[2*cell:])), len(page)):])
		id, row := cutVarint(rest)
		row = row[:min(size, int64(len(row)))]
		// Only in a row of games is the origin the first value.
		values, _ := cutVarint(row)
		row = row[min(values, int64(len(row))):]
		for _, origin := range archive.Origins {
			if start := bytes.Index(row, []byte(`{"format":`)); start > 0 && bytes.HasPrefix(row, []byte(origin)) {
				o[id] = append(o[id], rawGame{origin, row[start:]})
			}
		}
	}
}

func cutVarint(data []byte) (value int64, rest []byte) {
	for index, next := range data[:min(len(data), 8)] {
		if value = value<<7 | int64(next&0x7f); next < 0x80 {
			return value, data[index+1:]
		}
	}
	return 0, nil
}

// game gives a copy whose moves and result the indexes confirm.
func (o orphans) game(s session, id int64) (Game, bool) {
	for _, raw := range o[id] {
		stored := Game{ID: id, Origin: raw.origin}
		if json.NewDecoder(bytes.NewReader(raw.text)).Decode(&stored.Record) != nil {
			continue
		}
		if confirmed, _ := scanValue[bool](s.queryRow(`SELECT EXISTS (SELECT 1 FROM games INDEXED BY games_by_fingerprint WHERE id = $1 AND fingerprint = $2)
			AND EXISTS (SELECT 1 FROM games INDEXED BY games_by_id WHERE id = $1 AND result = $3)`, id, archive.Fingerprint(stored.Record), archive.Ending(stored.Record))); confirmed {
			return stored, true
		}
	}
	return Game{}, false
}
