package mnk_test

import (
	"fmt"
	"log"

	"github.com/parlor-games/parlor/game/mnk"
)

// Renju keeps X from making six in a row.
func Example() {
	rules, err := mnk.Load("renju:size=6x3")
	if err != nil {
		log.Fatal(err)
	}
	position, err := rules.ParsePosition("XXX-XX/OOO-OO/------ X")
	if err != nil {
		log.Fatal(err)
	}
	_, err = position.Play("d1")
	fmt.Println(err)
	// Output: move "d1": overline
}

// A bot that is given any game's rules can ask whether they are of this family.
func ExampleRules() {
	rules, err := mnk.Load("five:k=4,rule=standard")
	if err != nil {
		log.Fatal(err)
	}
	if inRow, ok := rules.(*mnk.Rules); ok {
		fmt.Println(inRow.K(), "in a row, exactly:", inRow.Rule() == mnk.Standard)
	}
	// Output: 4 in a row, exactly: true
}
