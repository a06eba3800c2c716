package dropfour

import (
	"embed"

	"github.com/parlor-games/parlor/internal/core/family"
)

//go:embed text
var text embed.FS

// Family holds the facts.
var Family = family.Family{
	ID: "dropfour", Load: Load, Text: text,
	Games: []family.Game{
		{Name: "dropfour", Look: family.Look{Style: family.Stones, Colours: family.BlackAndWhite, BottomUp: true}},
	},
}
