package web

import (
	"fmt"
	"strings"
	"testing"
)

func TestPanicAsideReachesTheCaller(t *testing.T) {
	defer func() {
		expect(t, "the fault is told", strings.HasPrefix(fmt.Sprint(recover()), "broken"), "true")
	}()
	_ = aside(goHumbly, func() error { panic("broken") })
}
