package cli

import (
	"encoding/json"
	"io"
	"net/http"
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
