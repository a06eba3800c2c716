package cli

import (
	"cmp"
	"errors"
	"strings"
	"time"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/protocol/checkup"
	"github.com/parlor-games/parlor/internal/formats/protocol/outside"
	"github.com/parlor-games/parlor/internal/play/roster"
)

type checkCommand struct {
	Game   string        `arg:"" help:"help.argument.game"`
	Player string        `arg:"" help:"bots.help.argument.bot"`
	Time   time.Duration `default:"100ms" placeholder:"TIME" help:"bots.help.flag.check-time"`
}

type testJSON struct {
	Test   string         `json:"test"`
	Status checkup.Status `json:"status"`
	Detail string         `json:"detail"`
	Fault  outside.Kind   `json:"fault,omitempty"`
	Advice string         `json:"advice,omitempty"`
	outside.Evidence
}

type verdictJSON struct {
	OK      bool `json:"ok"`
	Passed  int  `json:"passed"`
	Failed  int  `json:"failed"`
	Skipped int  `json:"skipped"`
}

func (c checkCommand) Run(a *app) error {
	exam, err := c.prepare(a)
	if err != nil {
		return err
	}
	counts := map[checkup.Status]int{}
	var printErr error
	watch := a.startProgress(words.New("check.working"))
	err = exam.Run(a.ctx, func(result checkup.Result) {
		counts[result.Status]++
		watch.aside(func() { printErr = cmp.Or(printErr, a.printTest(result)) })
	})
	watch.stop()
	if err = cmp.Or(err, printErr); err != nil {
		return err
	}
	return a.printVerdict(verdictJSON{counts[checkup.Failed] == 0, counts[checkup.Passed], counts[checkup.Failed], counts[checkup.Skipped]})
}

func (c checkCommand) prepare(a *app) (exam checkup.Checkup, err error) {
	rules, badGame := loadGame(c.Game)
	perMove, badTime := positive("--time", &c.Time)
	entry, badPlayer := roster.Parse(c.Player)
	if err := cmp.Or(badGame, badTime, badPlayer); err != nil {
		return exam, err
	}
	if entry.IsHuman() {
		return exam, words.Refusal("check.human")
	}
	built, err := entry.Player(rules, roster.Supplies{Random: a.random()})
	return checkup.Checkup{Rules: rules, Player: built, Time: perMove, Random: a.random()}, err
}

func (a *app) printTest(result checkup.Result) error {
	printed := testJSON{Test: result.Test, Status: result.Status, Detail: a.language.Tell(result.Detail)}
	if fault := result.Fault; fault != nil {
		printed.Fault, printed.Advice, printed.Evidence = fault.Kind, a.language.Tell(result.Advice), fault.Evidence
	}
	if a.JSON {
		return a.printJSON(printed)
	}
	a.say("check.line."+string(result.Status), "Test", result.Title, "Detail", result.Detail)
	if result.Fault == nil {
		return nil
	}
	const indent = "      "
	advice := words.Wrap(a.language.Say("check.mend", "Advice", result.Advice), helpWidth-len(indent))
	printLines(a.Out, indent, append(printed.Lines(a.language), strings.Split(advice, "\n")...))
	return nil
}

// noteEvidence shows on standard error what led an outside program to forfeit, if one did.
func (a *app) noteEvidence(forfeit error) {
	if fault, ok := errors.AsType[*outside.Fault](forfeit); ok {
		printLines(a.Err, "", fault.Lines(a.language))
	}
}

func (a *app) printVerdict(verdict verdictJSON) error {
	var err error
	switch {
	case a.JSON:
		err = a.printJSON(verdict)
	case verdict.OK:
		a.say("check.all-passed")
	}
	if err == nil && !verdict.OK {
		err = words.Failure("check.some-failed", "Count", verdict.Failed)
	}
	return err
}
