package cli

// menuGrammar is the grammar of a command line that names no command.
type menuGrammar struct {
	globals

	Menu menuCommand `cmd:"" default:"1" hidden:""`
}

// commands is the grammar of the command line. Every help tag is a message
// id; a command's has the two parts ID.summary and ID.examples.
type commands struct {
	menuGrammar

	Play playCommand `cmd:"" help:"help.play"`

	Series seriesCommand `cmd:"" help:"series.help"`

	Review reviewCommand `cmd:"" help:"review.help"`

	Show showCommand `cmd:"" help:"help.show"`

	Analyze analyzeCommand `cmd:"" help:"help.analyze"`

	Solve solveCommand `cmd:"" help:"help.solve"`

	Perft perftCommand `cmd:"" help:"help.perft"`

	Bench benchCommand `cmd:"" help:"help.bench"`

	Learn learnCommand `cmd:"" help:"lesson.command"`

	Puzzle puzzleCommand `cmd:"" help:"puzzle.command"`

	Studies studiesCommand `cmd:"" help:"shelf.help"`

	Games gamesCommand `cmd:"" help:"library.games"`

	Resume resumeCommand `cmd:"" help:"library.resume"`

	Import importCommand `cmd:"" help:"library.import"`

	Export exportCommand `cmd:"" help:"library.export"`

	Backup backupCommand `cmd:"" help:"backup.backup"`

	Restore restoreCommand `cmd:"" help:"backup.restore"`

	Convert convertCommand `cmd:"" help:"files.convert"`

	Explore exploreCommand `cmd:"" help:"library.explore"`
	Engine  engineCommand  `cmd:"" help:"bots.help.engine"`

	Env envCommand `cmd:"" help:"env.help"`

	Check checkCommand `cmd:"" help:"bots.help.check"`

	Match matchCommand `cmd:"" help:"match.help"`

	Matches matchesCommand `cmd:"" help:"match.list"`

	Worker workerCommand `cmd:"" help:"worker.help"`

	Event eventCommand `cmd:"" help:"event.help"`

	Web webCommand `cmd:"" help:"serve.web"`

	Join joinCommand `cmd:"" help:"join.help"`

	Ratings ratingsCommand `cmd:"" help:"rating.help"`

	Completion completionCommand `cmd:"" help:"install.completion"`

	Man manCommand `cmd:"" help:"install.man"`

	Version versionCommand `cmd:"" help:"help.version"`

	Help helpCommand `cmd:"" help:"help.help"`
}

// globals are the flags that every command takes.
type globals struct {
	JSON  bool   `name:"json" help:"help.flag.json"`
	Seed  *int64 `placeholder:"N" help:"help.flag.seed"`
	Lang  string `placeholder:"CODE" help:"help.flag.lang"`
	DB    string `name:"db" setting:"PARLOR_DB" placeholder:"URL" help:"help.flag.db"`
	Plain bool   `help:"help.flag.plain"`
	Speak bool   `help:"help.flag.speak"`
	Flat  bool   `help:"help.flag.flat"`
	Coach bool   `help:"coach.flag"`
	ASCII bool   `name:"ascii" help:"tui.ascii"`
}
