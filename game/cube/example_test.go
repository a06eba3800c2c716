package cube_test

import (
	"fmt"
	"log"

	"github.com/parlor-games/parlor/game"
	"github.com/parlor-games/parlor/game/cube"
)

// Each marble that enters the top left lane pushes the others to the right.
func Example() {
	rules, err := cube.Load("cube:players=3")
	if err != nil {
		log.Fatal(err)
	}
	position := rules.Start(nil)
	for _, move := range []game.Move{"000R", "000R", "000R"} {
		if position, err = position.Play(move); err != nil {
			log.Fatal(err)
		}
		fmt.Println(position)
	}
	_, err = position.Play("000R")
	fmt.Println(err)
	// Output:
	// R--------/---------/--------- W
	// WR-------/---------/--------- B
	// BWR------/---------/--------- R
	// move "000R": lane-full
}
