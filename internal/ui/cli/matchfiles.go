package cli

import (
	"cmp"
	"encoding/csv"
	"os"
	"strconv"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/internal/compete/tournament"
	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/spreadsheet"
	"github.com/parlor-games/parlor/internal/ui/handout"
)

// matchFiles are the files that a tournament writes. However often it was
// stopped and continued, each ends up with all its games, once.
type matchFiles struct {
	match            *tournament.Tournament
	records          matchRecords
	standings, games sheet
	// logs and report are folders, and empty without their flags.
	logs, report string
	site         *handout.Site
}

// openFiles comes before play, so that a bad path costs no game. It changes nothing in them.
func (c matchCommand) openFiles(rules game.Rules) (files *matchFiles, err error) {
	files = &matchFiles{logs: c.Log, report: c.Report}
	if files.records.recordFile, err = openRecordFile(c.Record); err == nil {
		files.standings, err = openSheet("--csv", c.CSV)
	}
	if err == nil {
		files.games, err = openSheet("--csv-games", c.CSVGames)
	}
	if err = cmp.Or(err, files.records.checkRules(rules), c.checkDistinct(), makeFolder("--log", c.Log), makeFolder("--report", c.Report), c.checkReport()); err != nil {
		files.close()
	}
	return files, err
}

// makeFolder also sees that the folder can be written.
func makeFolder(flag, path string) error {
	if path == "" {
		return nil
	}
	if err := os.MkdirAll(path, 0o777); err != nil {
		return badFlag(flag, err)
	}
	trial, err := os.CreateTemp(path, ".parlor-")
	if err != nil {
		return badFlag(flag, err)
	}
	return cmp.Or(trial.Close(), os.Remove(trial.Name()))
}

func (c matchCommand) checkReport() error {
	if c.Report == "" {
		return nil
	}
	return handout.Check(c.Report)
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

func (f *matchFiles) begin(match *tournament.Tournament, language *words.Language) error {
	if f.match = match; f.logs != "" {
		match.Logs = match.LogsIn(f.logs)
	}
	if f.report != "" {
		f.site = handout.New(match, language)
	}
	heading := []string{"number", "opening"}
	for _, prefix := range []string{"player", "cpu_seconds"} {
		for seat := range match.Rules.Seats() {
			heading = append(heading, prefix+strconv.Itoa(seat+1))
		}
	}
	return f.games.begin(append(heading, "winner", "loser", "reason", "fault", "plies", "id", "earlier"))
}

func isRegular(file *os.File) bool {
	info, err := file.Stat()
	return err == nil && info.Mode().IsRegular()
}

func (f *matchFiles) add(played tournament.Played) error {
	if f.site != nil {
		f.site.Add(played)
	}
	row := []string{strconv.Itoa(played.Number), strconv.Itoa(played.Opening)}
	for _, player := range played.Players {
		row = append(row, spreadsheet.Text(f.match.Labels[player]))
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
	if err := f.games.add(row); err != nil || played.ID == 0 {
		return err
	}
	return f.records.addOnce(played.Record)
}

func (f *matchFiles) finish(report tournament.Report) error {
	ranking := report.Ranking()
	heading := []string{"rank", "player", "elo", "error", "games", "points", "wins", "draws", "losses", "forfeits", "cpu_seconds"}
	for _, player := range ranking {
		heading = append(heading, spreadsheet.Text(f.match.Labels[player]))
	}
	err := f.standings.begin(append(heading, "unplayed"))
	for _, player := range ranking {
		standing := report.Standings[player]
		err = cmp.Or(err, f.standings.add(append([]string{strconv.Itoa(standing.Place), spreadsheet.Text(f.match.Labels[player])}, standingCells(standing, ranking)...)))
	}
	if f.site != nil {
		err = cmp.Or(err, f.site.Write(f.report, report))
	}
	return err
}

func standingCells(standing tournament.Standing, opponents []int) []string {
	cells := []string{"", ""}
	if standing.Known {
		cells = []string{strconv.Itoa(tournament.WholeElo(standing.Elo)), strconv.Itoa(tournament.WholeElo(standing.Error))}
	}
	cells = append(cells, strconv.Itoa(standing.Games()), tournament.PointsText(standing.Points), strconv.Itoa(standing.Wins), strconv.Itoa(standing.Draws),
		strconv.Itoa(standing.Losses), strconv.Itoa(standing.Forfeits), decimalText(standing.CPU, 3))
	return append(append(cells, pointsAgainst(standing, opponents, "")...), strconv.Itoa(standing.Unplayed))
}

// close has nothing to report, since no write is buffered.
func (f *matchFiles) close() {
	_, _, _ = f.records.file.Close(), f.standings.file.Close(), f.games.file.Close()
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

// countCell is empty for 0, which is no seat and no game.
func countCell[Number game.Seat | int64](number Number) string {
	if number == 0 {
		return ""
	}
	return strconv.FormatInt(int64(number), 10)
}
