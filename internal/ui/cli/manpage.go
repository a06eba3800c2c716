package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// manCommand writes the help of every command as one page of roff.
type manCommand struct{}

func (manCommand) Run(a *app, parsed *kong.Context) error {
	root, page := parsed.Model.Node, manPage{a}
	// The first line tells groff the encoding. Flags must not be hyphenated.
	fmt.Fprintf(a.Out, ".\\\" -*- coding: utf-8 -*-\n.TH PARLOR 6 \"\" \"Parlor %s\"\n.nr HY 0\n.nh\n.ad l\n", roff(thisBuild().Version))
	page.section("install.man.name")
	page.line("parlor - " + a.language.Say("install.man.purpose"))
	page.section("install.man.synopsis")
	page.line(usageOf(root))
	page.section("install.man.description")
	page.line(a.language.Say("help.parlor.summary"))
	page.examples("help.parlor")
	page.section("install.man.options")
	page.terms(a.flagRows(root))
	page.section("install.man.commands")
	page.commands(root)
	page.section("install.man.environment")
	page.terms([][2]string{
		{"PARLOR_HOME", a.language.Say("install.man.home")},
		{"LC_ALL, LC_MESSAGES, LANG", a.language.Say("install.man.locale")},
		{"NO_COLOR", a.language.Say("install.man.no-color")},
	})
	page.settings(root)
	page.section("install.man.status")
	page.line(a.language.Say("install.man.statuses"))
	page.section("install.man.see-also")
	page.line(a.language.Say("install.man.manual"))
	return nil
}

type manPage struct{ *app }

func (p manPage) section(id string) { fmt.Fprintln(p.Out, ".SH", roff(p.language.Say(id))) }

func (p manPage) line(text string) { fmt.Fprintln(p.Out, roff(text)) }

func (p manPage) terms(rows [][2]string) {
	for _, row := range rows {
		fmt.Fprintf(p.Out, ".TP\n\\fB%s\\fR\n%s\n", roff(row[0]), roff(row[1]))
	}
}

func (p manPage) commands(parent *kong.Node) {
	for _, command := range parent.Children {
		if !command.Hidden {
			fmt.Fprintln(p.Out, ".SS", roff(usageOf(command)))
			p.line(p.language.Say(command.Help + ".summary"))
			p.terms(p.argumentRows(command))
			p.terms(p.flagRows(command))
			p.examples(command.Help)
			p.commands(command)
		}
	}
}

// settings lists the variables that stand for flags.
func (p manPage) settings(command *kong.Node) {
	for _, flag := range command.Flags {
		if variable := flag.Tag.Get("setting"); variable != "" {
			p.terms([][2]string{{variable, p.language.Say("install.man.setting", "Flag", command.FullPath()+" --"+flag.Name)}})
		}
	}
	for _, child := range command.Children {
		p.settings(child)
	}
}

func (p manPage) examples(id string) {
	fmt.Fprintf(p.Out, ".PP\n%s\n.RS 4\n.EX\n", roff(p.language.Say("help.heading.examples")))
	for example := range strings.Lines(p.language.Say(id + ".examples")) {
		p.line(strings.TrimSpace(example))
	}
	fmt.Fprintln(p.Out, ".EE\n.RE")
}

// roff keeps text from being read as a request, and keeps its quotes and
// hyphens as they are typed, so that examples can be copied.
func roff(text string) string {
	escaped := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, `"`, `\(dq`, "`", `\(ga`, "~", `\(ti`, "^", `\(ha`, "\n", " ").Replace(text)
	if strings.HasPrefix(escaped, ".") {
		return `\&` + escaped
	}
	return escaped
}
