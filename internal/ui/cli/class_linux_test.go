package cli

import (
	"cmp"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/parlor-games/parlor/internal/storage/storetest"
)

// studentBot plays the first legal move, and says so on standard error. It asks to hear how its games end.
const studentBot = `read hello; echo '{"wants_end":true}'
while read -r request; do
	case $request in '{"type":"end"'*) echo "learning" >&2; echo '{}'; continue;; esac
	moves=${request#*'"legal":["'}
	echo "thinking" >&2
	echo "{\"move\":\"${moves%%\"*}\"}"
done
echo "goodbye" >&2`

// brokenBot stays running, so a worker would go on using it after it has been mended.
const brokenBot = `read hello; echo '{}'; while read -r turn; do echo '<script>alert(1)</script>' >&2; echo '{"resign":true}'; done`

func (s matchSite) files(pattern string) []string {
	found, err := filepath.Glob(filepath.Join(s.folder, pattern))
	s.check(err)
	return found
}

func (s matchSite) enrol(names ...string) {
	var list strings.Builder
	for _, name := range names {
		file := cmp.Or(map[string]string{"Bo": "bo.sh"}[name], "student.sh")
		fmt.Fprintf(&list, "engine:cmd=sh %s,timeout=5m,name=%s\n", file, name)
	}
	s.write("student.sh", studentBot)
	s.write("class.txt", list.String())
}

// week runs the class's tournament, and wants so many games in all, of which so many are new.
func (s matchSite) week(total, played int, more ...string) map[string]standingJSON {
	s.Helper()
	last := s.lastLine(s.run("match", append([]string{"match", "tictactoe", "--players=class.txt", "--games=1", "--name=term", "--json"}, more...)...))
	if !last.Finished || last.Games != total || last.Games-last.Earlier != played {
		s.Fatalf("%v: %+v, want %d games, %d of them new", more, last.Counts, total, played)
	}
	standings := map[string]standingJSON{}
	for _, standing := range last.Standings {
		standings[standing.Player] = standing
	}
	return standings
}

func TestAClassThroughATerm(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	const wit = "<img src=x onerror=alert(1)>"
	site, class := newMatchSite(t), []string{"Bo", "Cy", wit}
	for len(class) < 29 {
		class = append(class, fmt.Sprint("student", len(class)))
	}
	// So many tables keep the whole class running, which spares a start for each game.
	const tables = "--concurrency=10"
	site.enrol(class...)
	site.write("bo.sh", `echo 'ValueError: <script>alert(1)</script>' >&2; echo 'exiting' >&2; exit 1`)
	if bo := site.week(406, 406, tables)["Bo"]; bo.Forfeits != 28 || bo.Place != 29 {
		t.Errorf("the broken bot has %+v", bo)
	}

	site.enrol(append([]string{"Ana"}, class...)...)
	if ana := site.week(435, 29, tables, "--log=logs", "--report=site")["Ana"]; ana.Wins+ana.Draws+ana.Losses != 29 {
		t.Errorf("the late bot has %+v", ana)
	}
	whole := regexp.MustCompile(`(?s)^# term #\d+: .*\n! thinking\n< \{"move".*\n> \{"type":"end".*\n! learning\n< \{\}\n# .*\n(! goodbye\n)?$`)
	logs := site.files("logs/student9-*.log")
	if all := site.files("logs/*"); len(all) != 2*29 || len(logs) != 1 {
		t.Fatalf("the logs are %v", all)
	}
	if log := site.read("logs/" + filepath.Base(logs[0])); !whole.MatchString(log) || !strings.HasSuffix(log, "! goodbye\n") {
		t.Errorf("a log is\n%s", log)
	}
	if page := site.read("site/player-Bo.html"); !strings.Contains(page, "29 games: crashed") || !strings.Contains(page, "saying &#34;ValueError: &lt;script&gt;") {
		t.Errorf("the broken bot's page is\n%s", page)
	}

	site.write("bo.sh", studentBot)
	if bo := site.week(435, 29, tables, "--replay=Bo")["Bo"]; bo.Forfeits != 0 || bo.Points == 0 {
		t.Errorf("the mended bot has %+v", bo)
	}

	site.enrol(append([]string{"Ana", "Bo"}, class[2:]...)...)
	site.write("site/player-notes.html", "the teacher's own")
	standings := site.week(406, 0, "--drop=Cy", "--report=site")
	index := site.read("site/index.html")
	if _, kept := standings["Cy"]; kept || len(site.files("site/player-*.html")) != 29+1 || strings.Contains(index, ">Cy<") || strings.Count(index, "<circle") != 29 {
		t.Errorf("after the drop there are %v", site.files("site/*"))
	}
	for _, path := range site.files("site/*") {
		if found := regexp.MustCompile(`<img|<script>alert|match\.(site|column|kind)`).FindString(site.read("site/" + filepath.Base(path))); found != "" {
			t.Errorf("%s holds %s", path, found)
		}
	}
	if page := site.read("site/player-Bo.html"); strings.Count(page, `"plies":[[`) != 28 || strings.Contains(page, "crashed") {
		t.Errorf("the mended bot's page is\n%s", page)
	}

	if listed := site.run("matches", "matches"); !regexp.MustCompile(`\nterm +tictactoe +29 +406 of 406 +\d`).MatchString(listed) {
		t.Errorf("the list is\n%s", listed)
	}
	if said := site.run("matches", "matches", "--delete=term") + site.run("matches", "matches") + site.run("games", "games"); said != "Deleted the tournament term and 406 games.\n" {
		t.Errorf("deleting leaves\n%s", said)
	}
}

func TestWorkersPlayAClassThatChanges(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	site := newMatchSite(t)
	db := "--db=" + storetest.Postgres(t).URL
	site.enrol("Ana", "Bo", "Cy", "Di")
	site.write("bo.sh", brokenBot)
	site.start("worker", "worker", db, "--players=class.txt", "--concurrency=2")
	site.awaitText("worker.err", "Waiting for games")

	site.write("class.txt", strings.Join(strings.SplitAfter(site.read("class.txt"), "\n")[1:], ""))
	site.week(3, 3, db, "--log=logs")
	site.enrol("Ana", "Bo", "Cy", "Di")
	if bo := site.week(6, 3, db, "--log=logs")["Bo"]; bo.Losses != 3 {
		t.Errorf("the broken bot has %+v", bo)
	}
	site.write("bo.sh", studentBot)
	site.week(3, 2, db, "--log=logs", "--replay=Bo", "--drop=Cy")
	// The games of Bo against Cy, Di and Ana are numbered 1, 2 and 4, and the first is not played again.
	for file, want := range map[string]string{"Bo-1": "alert", "Bo-2": "! learning", "Bo-4": "! learning", "Ana-6": "! thinking"} {
		if log := site.read("logs/" + file + ".log"); !strings.Contains(log, want) {
			t.Errorf("%s is\n%s", file, log)
		}
	}
	if games := site.gamesIn(site.run("export", "export", db, "--to=jsonl")); len(games) != 3 {
		t.Errorf("the library holds %v", games)
	}
}

func TestABotHearsTheEndOutsideTournamentsToo(t *testing.T) {
	t.Parallel()
	site := newMatchSite(t)
	site.write("student.sh", strings.Replace(studentBot, `echo "learning" >&2`, `echo "$request" >> ends`, 1))
	site.run("series", "series", "tictactoe", "engine:cmd=sh student.sh,timeout=5m", "minimax", "--games=2", "--clock=5m")
	if ends := site.read("ends"); strings.Count(ends, `"result":"loss"`) != 2 || !strings.Contains(ends, `"seat":1`) || !strings.Contains(ends, `"seat":2`) {
		t.Errorf("the bot heard\n%s", ends)
	}
}

// nosyBot tells on standard error what it can reach of the test's own file, port and variable, and then plays or hoards.
const nosyBot = `import json, os, socket, sys
def can(deed):
    try:
        deed()
        return True
    except (OSError, KeyError):
        return False
print("can", can(lambda: open(sys.argv[1])), can(lambda: open("mark", "w")), can(lambda: os.environ["PARLOR_HOME"]),
      can(lambda: socket.create_connection(("127.0.0.1", sys.argv[2]))), file=sys.stderr)
for line in sys.stdin:
    turn = json.loads(line)
    held = b"x" * (100 << 20) if turn.get("seat") == 2 else None
    print(json.dumps({"move": turn["legal"][0]} if "legal" in turn else {}), flush=True)`

func TestTheManualsSandboxHoldsABot(t *testing.T) {
	skipIfShort(t)
	t.Parallel()
	for _, program := range []string{"bwrap", "/usr/bin/python3"} {
		if _, err := exec.LookPath(program); err != nil {
			lacking(t, program)
		}
	}
	site := newMatchSite(t)
	sandbox, err := filepath.Abs(filepath.Join(projectRoot, "examples", "sandbox.sh"))
	site.check(err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	site.check(err)
	defer listener.Close()
	site.check(os.Mkdir(filepath.Join(site.folder, "ana"), 0o700))
	site.write("ana/bot.py", nosyBot)
	site.write("grades.txt", "")
	bot := fmt.Sprintf("/usr/bin/python3 bot.py '%s/grades.txt' %d,dir=ana,memory=64M,timeout=2m", site.folder, listener.Addr().(*net.TCPAddr).Port)
	for name, wrapper := range map[string]string{"True": "", "False": "sh '" + sandbox + "' "} {
		output := site.run("match", "match", "tictactoe", "engine:name="+name+",cmd="+wrapper+bot, "dumb", "--games=2", "--plies=0", "--log=.", "--json")
		if log := site.read(name + "-1.log"); !strings.Contains(log, "! can"+strings.Repeat(" "+name, 4)+"\n") {
			t.Errorf("the log is\n%s", log)
		}
		if standing := site.lastLine(output).Standings[0]; standing.Wins != 1 || standing.CPU < 0.005 || !strings.Contains(output, `"fault":"memory"`) {
			t.Error(output)
		}
	}
}
