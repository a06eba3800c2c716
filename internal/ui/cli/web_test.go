package cli

import (
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestServerLogsJSONAndServesMetrics(t *testing.T) {
	server := runBeside(t, t.TempDir(), "web", "--no-open", "--listen", "127.0.0.1:0", "--url", "https://club.example",
		"--metrics", "127.0.0.1:0", "--log-format", "json")
	server.await("https://club.example\n")
	var started struct{ Msg, Metrics string }
	if line := server.await("\n"); json.Unmarshal([]byte(line), &started) != nil || started.Msg != "started" {
		t.Fatalf("the log begins with %s", line)
	}
	response, err := http.Get("http://" + started.Metrics + "/metrics")
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	if text, _ := io.ReadAll(response.Body); !strings.Contains(string(text), "\nparlor_store_up 1\n") {
		t.Errorf("got the metrics:\n%s", text)
	}
	server.cancel()
	server.mustExit(0)
	server.await(`"msg":"stopping"`, `"msg":"stopped"`)
}

func TestHostKeyIsPrivateAndOutlastsRestart(t *testing.T) {
	home := t.TempDir()
	var keys []string
	for range 2 {
		server, origin := serve(t, home, "127.0.0.1:0")
		server.await(origin + "/host/")
		keys = append(keys, server.await("\n"))
		server.stop()
		path := filepath.Join(home, hostKeyFile)
		stored, _ := os.ReadFile(path)
		if info, err := os.Stat(path); err != nil || (info.Mode().Perm() != 0o600 && runtime.GOOS != "windows") || string(stored) != keys[0]+"\n" {
			t.Fatalf("the key %q is stored as %q in %v (%v)", keys[0], stored, info, err)
		}
		_ = os.Chmod(path, 0o644)
	}
	if keys[0] != keys[1] || len(keys[0]) < 26 {
		t.Errorf("got the keys %q", keys)
	}
}

func TestURLLosesItsDefaultPort(t *testing.T) {
	for given, want := range map[string]string{
		"https://Club.example:443/": "https://club.example", "http://club.example:80": "http://club.example", "https://club.example:80": "https://club.example:80",
	} {
		if got := runBeside(t, t.TempDir(), "web", "--no-open", "--listen", "127.0.0.1:0", "--url", given).await("\n"); got != want {
			t.Errorf("--url %s: got %s, want %s", given, got, want)
		}
	}
}
