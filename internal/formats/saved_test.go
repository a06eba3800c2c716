package formats_test

import (
	"cmp"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats"
	"github.com/parlor-games/parlor/internal/formats/record"
	"github.com/parlor-games/parlor/internal/formats/scan"
)

// cleanFiles holds two games between these players in each format.
func cleanFiles(t tester, black, white string) map[string]string {
	files := map[string]string{"list": "1. f5 d6\n2. c3 d3\nf5f6e6\n"}
	for format := range gamesHeld {
		content := "(;GM[2]RE[W+R]DT[2024-04-25];B[fe];W[df];B[cc])"
		if format == "psq" {
			content = "(;GM[4]RU[Renju]RE[W+R];B[hh];W[ii];B[aj])"
		}
		played := load(t, content, "").sound(t)[0]
		played.Players[0].Name, played.Players[1].Name = black, white
		files[format] = mustWrite(t, format, played, played)
	}
	return files
}

func encoded(t tester, charset encoding.Encoding) func(string) string {
	return func(text string) string {
		saved, err := charset.NewEncoder().String(text)
		if err != nil {
			t.Fatalf("%v", err)
		}
		return saved
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	lineEnd := func(end string) func(string) string { return strings.NewReplacer("\n", end).Replace }
	const western, chinese = "Zoë Pää|René", "小明|王堃 abc"
	for _, way := range []struct {
		name, players string
		save          func(string) string
	}{
		{"CRLF", western, lineEnd("\r\n")},
		{"CR", western, lineEnd("\r")},
		{"blank lines and indents", western, lineEnd(" \n\n\t")},
		{"no last line end", western, strings.TrimSpace},
		{"Ctrl-Z", western, func(text string) string { return text + "\x1a" }},
		{"a title", western, func(text string) string { return "Club games (2024); round 1\n=====\nGame: best of 3\n\n" + text }},
		{"BOM", chinese, encoded(t, unicode.UTF8BOM)},
		{"UTF-16 LE", chinese, encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))},
		{"UTF-16 BE", chinese, encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM))},
		{"UTF-32", chinese, encoded(t, utf32.UTF32(utf32.LittleEndian, utf32.UseBOM))},
		{"upper case", "A|B", strings.ToUpper},
		{"lower case", "a|b", strings.ToLower},
	} {
		black, white, _ := strings.Cut(way.players, "|")
		for format, clean := range cleanFiles(t, black, white) {
			// JSON's own words have one case.
			if format == "jsonl" && strings.HasSuffix(way.name, " case") {
				continue
			}
			t.Run(way.name+"/"+format, func(t *testing.T) {
				read := loadFrom(t, iotest.OneByteReader(strings.NewReader(way.save(clean))), "")
				requireSame(t, read.sound(t), load(t, clean, "").sound(t))
				requireMentions(t, "warnings", read.warnings)
			})
		}
	}
}

func TestNoCharsetIsGuessed(t *testing.T) {
	// The last byte of 表 in Shift-JIS, and of 功 in Big5, is a backslash.
	for label, name := range map[string]string{
		"shift_jis": "中村 表", "big5": "成功", "euc-kr": "김민준", "windows-1251": "Иван", "gbk": "小明", "latin1": "René", "utf-16le": "小明", "utf-16be": "小明",
	} {
		charset, _ := htmlindex.Get(label)
		for format, clean := range cleanFiles(t, name, "Bo") {
			saved := encoded(t, charset)(clean)
			requireSame(t, loadAs(t, saved, label, "").sound(t), load(t, clean, "").sound(t))
			read := load(t, saved, "")
			if saved != clean && (len(read.records) > 0 || !strings.Contains(read.errors[0], "--encoding")) {
				t.Errorf("%s in %s: %+v", format, label, read)
			}
		}
	}
	requireMentions(t, "a wrong flag", loadAs(t, "[Black \"Ren\xe9\"]\nf5 *", "gbk", "").errors, "--encoding")
}

func TestEachGameHasItsOwnDeclaredCharset(t *testing.T) {
	var file string
	var want []string
	for _, test := range []struct {
		declared, name string
		actual         encoding.Encoding
	}{
		{"Shift_JIS", "中村 表", japanese.ShiftJIS},
		{"", "Zoë", unicode.UTF8},
		{"windows-1251", "Иван", charmap.Windows1251},
		{"UTF-8", "", simplifiedchinese.GBK},
		{"gb2312", "小明", simplifiedchinese.GBK},
		{"gb2312", "", unicode.UTF8},
		{"ISO-8859-1", "René", charmap.ISO8859_1},
	} {
		saved := encoded(t, test.actual)("(;GM[2]PB[" + cmp.Or(test.name, "小明") + "]\nCA[" + test.declared + "];B[fe])")
		if file += saved; test.name != "" {
			want = append(want, test.name)
			continue
		}
		label, _ := htmlindex.Name(test.actual)
		if got := loadAs(t, saved, label, "").sound(t)[0].Name(1); got != "小明" {
			t.Errorf("%s declared as %s is read as %q", label, test.declared, got)
		}
	}
	read := load(t, file, "")
	if !slices.EqualFunc(read.records, want, func(got record.Record, name string) bool { return got.Name(1) == name }) {
		t.Errorf("got %+v", read.records)
	}
	requireMentions(t, "errors", read.errors, "game 4: the text is not in the expected charset", "game 6: the text is not in the expected charset")
}

func TestJoinedFilesLoseNoGame(t *testing.T) {
	files := cleanFiles(t, "Ana", "Bo")
	files["obf"] = strings.Repeat("-", 27) + "OX------XO" + strings.Repeat("-", 27) + " X; F5:+0;\n"
	files["sgf on one line"] = "(;GM[2];B[fe])"
	for first, above := range files {
		for second, below := range files {
			if first == "obf" && second == "list" || first == "list" && second == "obf" {
				continue // those moves are played from that position
			}
			t.Run(first+"+"+second, func(t *testing.T) {
				read := load(t, above+below+above, "")
				want := load(t, above, "").sound(t)
				requireSame(t, read.sound(t), slices.Concat(want, load(t, below, "").sound(t), want))
				requireMentions(t, "warnings", read.warnings)
			})
		}
		for _, rest := range []string{"\n<game>1 2</game> and more\n", "\nPK\x03\x04\x00\x00 zip", "\n{\n \"game\": 1\n}"} {
			if read := load(t, above+rest, ""); len(read.warnings)+len(read.errors) == 0 {
				t.Errorf("%q vanishes after %s", rest, first)
			}
		}
	}
}

func TestANamedFormatOutranksTheContent(t *testing.T) {
	for format, clean := range cleanFiles(t, "Ana", "Bo") {
		requireSame(t, loadAs(t, "A title\n"+clean, "", format).sound(t), load(t, clean, "").sound(t))
	}
	read := loadAs(t, "Game: final\nf5d6c3", "", "LIST")
	if got := gist(t, read.sound(t)[0]); got != "othello|||f5 d6 c3|unfinished" {
		t.Errorf("got %s", got)
	}
	requireMentions(t, "warnings", read.warnings, "looks like text")
	requireMentions(t, "errors", loadAs(t, "f5d6", "", "wthor").errors, "no game was found")
}

func TestALineLongerThanTheWindowKeepsItsLetters(t *testing.T) {
	// The window ends within the name, at each of its bytes in turn.
	const name = "é明é明"
	for shift := range len(name) {
		head := "(;GM[2]" + strings.Repeat(" ", scan.Window-len("(;GM[2]PB[")-shift)
		if got := load(t, head+"PB["+name+"])", "").sound(t)[0].Name(1); got != name {
			t.Errorf("the name has become %q", got)
		}
	}
}

func TestAFileCutAnywhereKeepsItsWholeGames(t *testing.T) {
	for format, clean := range cleanFiles(t, "Ana", "Bo") {
		if format == "list" {
			continue
		}
		whole := load(t, clean, "").sound(t)
		for length := len(clean)/2 + 1; length < len(clean); length++ {
			read := load(t, clean[:length], "")
			if len(read.records) == 0 {
				t.Fatalf("%s cut to %q: %q", format, clean[:length], read.errors)
			}
			requireSame(t, read.records[:1], whole[:1])
			if len(read.records) == 2 && len(read.records[1].Moves) < 3 && read.warnings == nil {
				t.Errorf("%s cut to %q loses moves in silence", format, clean[:length])
			}
			if len(read.errors) > 0 && strings.Contains(read.errors[0], "cut short") && !strings.Contains(read.errors[0], "1 whole game before it is kept") {
				t.Errorf("%s cut to %q: %q", format, clean[:length], read.errors)
			}
		}
	}
}

// endless repeats its text for ever, and counts the bytes that are read.
type endless struct {
	text string
	read int
}

func (e *endless) Read(into []byte) (int, error) {
	for index := range into {
		into[index] = e.text[(e.read+index)%len(e.text)]
	}
	e.read += len(into)
	return len(into), nil
}

func TestReadersStream(t *testing.T) {
	files := cleanFiles(t, "Ana", "Bo")
	files["wthor"] = wthorFile(1, twoMoves)[16:]
	for format, content := range files {
		games, head := &endless{text: content}, ""
		if format == "wthor" {
			head = wthorFile(1)
		}
		for entry := range formats.Read(formats.Source{Reader: io.MultiReader(strings.NewReader(head), games)}) {
			if entry.Err != nil || games.read > 8*scan.Window {
				t.Fatalf("%s: %v after %d bytes", format, entry.Err, games.read)
			}
			if entry.Number == 20 {
				break
			}
		}
	}
}

func TestLimitsAreRefusedWithoutReadingOn(t *testing.T) {
	for _, test := range []struct{ head, repeated, want string }{
		{"", "f5", "a line is longer"},
		{`{"format":1,"game":"`, "x", "a line is longer"},
		{"Game: five\nMoves: ", "e5 ", "a line is longer"},
		{`[Event "?"]` + "\n", "{", "a line is longer"},
		{`[Event "?"]` + "\n", "(\n", "nested more than 10000 deep"},
		{"Piskvorky 15x15\n", "8", "a line is longer"},
		{`{"gtype":"reversi","x":`, "[\n", "JSON is longer"},
		{`{"4":{"board_player":`, "1", "JSON is longer"},
		{"id,moves\n1,\"f5d6c3d3\n", "f5\n", "a value is longer"},
		{"<database><game><move>", "h8 <b/>", "a value is longer"},
		{"<database><player name='", "x", "a value is longer"},
		{"{[C5][A][B]\n", ";B(H,8)\n", "a value is longer"},
		{"Ana\nBo\n", "7,7,0\n", "more than 700 moves"},
		{"15\n15\n2\n7 7\n", "7", "a line is longer"},
		{"(;GM[4]", "(", "nested more than 10000 deep"},
		{"(;GM[4]C[", "x", "a value is longer"},
		{"(;GM[Othello]", "B[]", "more than 100000 values"},
	} {
		rest := &endless{text: test.repeated}
		read := loadFrom(t, io.MultiReader(strings.NewReader(test.head), rest), "")
		requireMentions(t, test.head, read.errors, test.want)
		if rest.read > 2*scan.MaxLine {
			t.Errorf("%s: %d bytes were read", test.head, rest.read)
		}
	}
}

func TestAFailedReadIsNotTheEndOfTheFile(t *testing.T) {
	broken := errors.New("the disk is on fire")
	for format, content := range cleanFiles(t, "Ana", "Bo") {
		var last error
		for entry := range formats.Read(formats.Source{Reader: io.MultiReader(strings.NewReader(content), iotest.ErrReader(broken))}) {
			last = entry.Err
		}
		if !errors.Is(last, broken) || words.IsBadInput(last) {
			t.Errorf("%s: %v", format, last)
		}
	}
}

func TestMessagesDoNotSteerTheTerminal(t *testing.T) {
	const hostile = "\x1b[2J\u009b\u202e"
	for _, content := range []string{"(;GM[" + hostile + "\\]])", "(;GM[2];B[" + hostile + "])", "[Event \"?\"]\n[" + hostile, "f5 d6 " + hostile, "Piskvorky 9x9\n" + hostile + "\n1,1"} {
		read := collect(t, formats.Read(formats.Source{Name: hostile, Reader: strings.NewReader(content)}))
		if len(read.errors) != 1 || steersTerminal(read.errors[0]) {
			t.Errorf("%q: %q", content, read.errors)
		}
	}
}
