package store

// Result is how a room's game, or its whole series, has been decided between two visitors.
type Result struct {
	// Game is the game's spec, and Round tells the room's results apart.
	Game    string
	Round   int
	Players [2]string
	Points  [2]float64
	Rated   bool
}

// settle stores what follows from a result, in the transaction that ends its game.
// Later changes of the room, such as an offer of a rematch, bring the same result again.
func (tx *Tx) settle(change RoomChange) error {
	if err := tx.postResult(change.Room, change.EventResult); err != nil || change.Result == nil || !change.Result.Rated {
		return err
	}
	return tx.rate(change.Room, *change.Result, change.SavedAt)
}
