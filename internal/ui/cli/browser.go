package cli

import (
	"fmt"
	"html"
	"os/exec"
	"path/filepath"
	"runtime"
)

// openBrowser shows a link in the chosen browser, or else the system's own. Other accounts
// can read a program's arguments, so the browser is given a private file that leads to the link.
func (a *app) openBrowser(link string) error {
	page, err := filepath.Abs(filepath.Join(a.dataFolder(), "open.html"))
	if err == nil {
		err = writePrivate(page, fmt.Sprintf(`<!doctype html><meta charset="utf-8"><title>Parlor</title>`+
			`<meta http-equiv="refresh" content="0;url=%s"><a href="%[1]s">Parlor</a>`, html.EscapeString(link)))
	}
	if err != nil {
		return err
	}
	command := exec.Command("xdg-open", page)
	switch chosen := a.Getenv("BROWSER"); {
	case chosen != "":
		command = exec.Command(chosen, page)
	case runtime.GOOS == "darwin":
		command = exec.Command("open", page)
	case runtime.GOOS == "windows":
		command = exec.Command("rundll32", "url.dll,FileProtocolHandler", page)
	}
	command.SysProcAttr = detached()
	if err = command.Start(); err == nil {
		go func() { _ = command.Wait() }()
	}
	return err
}
