package web

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// FuzzBodies checks that no body makes the server fail, whichever route it is sent to.
func FuzzBodies(f *testing.F) {
	for _, seed := range []string{
		`{"game":"cube:players=3","players":[{},{"spec":"smart"},{"invited":true}],"order":"dice","clock":"1m+1s","seed":3}`,
		`{"game":"othello","players":[{},{}],"series":2,"clock":"1s","pace_ms":20}`,
		`{"game":"tictactoe","position":"X--/---/--- O","moves":["b2"],"move":"9"}`,
		`{"action":"move","round":1,"ply":-1,"move":"e5"}`,
		`{"action":"resign","round":1,"seat":9}`,
		`{"action":"sit","seat":-1,"name":"\u0000"}`,
		`null`, recordLine("Ana", 1),
	} {
		f.Add(seed)
	}
	site := newSite(f)
	visitor := site.visitor()
	paths := []string{"/rooms", "/board", "/explorer", "/convert?format=text", "/library"}
	for _, other := range []string{"human", "invited"} {
		paths = append(paths, "/rooms/"+visitor.create(setupOf("five", "invited", other)).id+"/actions")
	}
	paths = append(paths, "/rooms/"+visitor.create(setupOf("five", "human", "human")).id+"/actions")
	f.Fuzz(func(t *testing.T, body string) {
		for _, path := range paths {
			request, answer := httptest.NewRequest(http.MethodPost, "http://localhost/api/v1"+path, strings.NewReader(body)), httptest.NewRecorder()
			request.Header = visitor.header
			if site.server.Load().ServeHTTP(answer, request); answer.Code >= http.StatusInternalServerError {
				t.Errorf("%s: got %d %s", path, answer.Code, answer.Body)
			}
		}
	})
}
