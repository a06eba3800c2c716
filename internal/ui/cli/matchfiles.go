package cli

import (
	"cmp"
	"crypto/sha256"
	"encoding/csv"
	"os"
	"strconv"
	"strings"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
)

// matchFiles are the files that a tournament writes. However often it was
// stopped and continued, each ends up with all its games, once.
type matchFiles struct {
	match            *tournament.Tournament
	records          recordFile
	standings, games sheet
	// recorded counts the games that the record file had at the start, by a digest of their text.
	recorded map[[sha256.Size]byte]int
}

// openFiles comes before play, so that a bad path costs no game. It changes nothing in them.
func (c matchCommand) openFiles(rules game.Rules) (files *matchFiles, err error) {
	files = &matchFiles{}
	if files.records, err = openRecordFile(c.Record); err == nil {
		files.standings, err = openSheet("--csv", c.CSV)
	}
	if err == nil {
		files.games, err = openSheet("--csv-games", c.CSVGames)
	}
	if err = cmp.Or(err, files.records.checkRules(rules), c.checkDistinct()); err != nil {
		files.close()
	}
	return files, err
}

// checkDistinct keeps a table from replacing another file of the command line.
func (c matchCommand) checkDistinct() error {
	const written = 3
	paths := [][2]string{{"--csv", c.CSV}, {"--csv-games", c.CSVGames}, {"--record", c.Record}, {"--players", c.PlayersFile}, {"--openings", c.Openings}}
	for index, output := range paths[:written] {
		file, err := os.Stat(output[1])
		for _, named := range paths[index+1:] {
			if other, missing := os.Stat(named[1]); err == nil && missing == nil && file.Mode().IsRegular() && os.SameFile(file, other) {
				return words.Refusal("match.same-file", "Flag", output[0], "Other", named[0])
			}
		}
	}
	return nil
}

func (f *matchFiles) begin(match *tournament.Tournament) error {
	f.match, f.recorded = match, f.records.digests()
	heading := []string{"number", "opening"}
	for _, prefix := range []string{"player", "cpu_seconds"} {
		for seat := range match.Rules.Seats() {
			heading = append(heading, prefix+strconv.Itoa(seat+1))
		}
	}
	return f.games.begin(append(heading, "winner", "loser", "reason", "fault", "plies", "id", "earlier"))
}

// digests is empty for a file that cannot be read back, such as a pipe.
func (r recordFile) digests() map[[sha256.Size]byte]int {
	if !isRegular(r.file) {
		return nil
	}
	known := map[[sha256.Size]byte]int{}
	for entry := range formats.ReadFile(r.file.Name(), formats.Options{}) {
		if text, err := r.text(entry.Record); entry.Err == nil && err == nil {
			known[sha256.Sum256(text)]++
		}
	}
	return known
}

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

func (f *matchFiles) add(played tournament.Played) error {
	row := []string{strconv.Itoa(played.Number), strconv.Itoa(played.Opening)}
	for _, player := range played.Players {
		row = append(row, textCell(f.match.Labels[player]))
	}
	for _, spent := range played.CPU {
		row = append(row, decimalText(spent, 6))
	}
	fault := ""
	if played.Forfeit != nil {
		fault = string(played.Forfeit.Kind)
	}
	row = append(row, countCell(played.Winner), countCell(played.Loser), string(played.Reason), fault, strconv.Itoa(played.Plies), countCell(played.ID))
	row = append(row, strconv.FormatBool(played.Earlier))
	return cmp.Or(f.games.add(row), f.addRecord(played))
}

func (f *matchFiles) addRecord(played tournament.Played) error {
	if f.records.file == nil || played.ID == 0 {
		return nil
	}
	text, err := f.records.text(played.Record)
	if digest := sha256.Sum256(text); err == nil && f.recorded[digest] > 0 {
		f.recorded[digest]--
		return nil
	}
	return f.records.add(played.Record)
}

func (f *matchFiles) finish(report tournament.Report) error {
	ranking := report.Ranking()
	heading := []string{"rank", "player", "elo", "error", "games", "points", "wins", "draws", "losses", "forfeits", "cpu_seconds"}
	for _, player := range ranking {
		heading = append(heading, textCell(f.match.Labels[player]))
	}
	err := f.standings.begin(append(heading, "unplayed"))
	for _, player := range ranking {
		standing := report.Standings[player]
		err = cmp.Or(err, f.standings.add(append([]string{strconv.Itoa(standing.Place), textCell(f.match.Labels[player])}, standingCells(standing, ranking)...)))
	}
	return err
}

func standingCells(standing tournament.Standing, opponents []int) []string {
	cells := []string{"", ""}
	if standing.Known {
		cells = []string{strconv.Itoa(wholeElo(standing.Elo)), strconv.Itoa(wholeElo(standing.Error))}
	}
	cells = append(cells, strconv.Itoa(standing.Games()), pointsText(standing.Points), strconv.Itoa(standing.Wins), strconv.Itoa(standing.Draws),
		strconv.Itoa(standing.Losses), strconv.Itoa(standing.Forfeits), decimalText(standing.CPU, 3))
	for _, opponent := range opponents {
		cell := ""
		if score := standing.Against[opponent]; score.Games > 0 {
			cell = pointsText(score.Points)
		}
		cells = append(cells, cell)
	}
	return append(cells, strconv.Itoa(standing.Unplayed))
}

// close has nothing to report, since no write is buffered.
func (f *matchFiles) close() {
	_, _, _ = f.records.Close(), f.standings.file.Close(), f.games.file.Close()
}

// sheet is a CSV file. Without its flag it keeps nothing.
type sheet struct {
	file *os.File
}

func openSheet(flag, path string) (sheet, error) {
	if path == "" {
		return sheet{}, nil
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return sheet{}, badFlag(flag, err)
	}
	return sheet{file}, nil
}

// begin replaces what the file held.
func (s sheet) begin(heading []string) error {
	if isRegular(s.file) {
		if err := s.file.Truncate(0); err != nil {
			return err
		}
	}
	return s.add(heading)
}

func (s sheet) add(row []string) error {
	if s.file == nil {
		return nil
	}
	return csv.NewWriter(s.file).WriteAll([][]string{row})
}

// textCell keeps a spreadsheet from taking a name for a formula.
func textCell(text string) string {
	if strings.IndexAny(text, "=+-@") == 0 {
		return "'" + text
	}
	return text
}

// countCell is empty for 0, which is no seat and no game.
func countCell[Number game.Seat | int64](number Number) string {
	if number == 0 {
		return ""
	}
	return strconv.FormatInt(int64(number), 10)
}
