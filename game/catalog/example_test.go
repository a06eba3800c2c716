package catalog_test

import (
	"fmt"
	"log"

	"github.com/parlor-games/parlor/game/catalog"
)

func ExampleLoad() {
	rules, err := catalog.Load("Gomoku:size=19,k=5,rule=standard")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(rules.Spec(), "has", rules.Board().Size(), "cells")

	_, err = catalog.Load("cube:players=4")
	fmt.Println(err)
	// Output:
	// gomoku:rule=standard,size=19 has 361 cells
	// spec "cube:players=4": out-of-range (want 2, 3)
}
