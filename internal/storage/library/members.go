package library

import (
	"encoding/json"

	"github.com/parlor-games/parlor/internal/core/words"
	"github.com/parlor-games/parlor/internal/formats/view"
	"github.com/parlor-games/parlor/internal/play/session"
	"github.com/parlor-games/parlor/internal/storage/store"
)

// Adopt gives a new member the games, seats and solved puzzles that they had as a visitor, and lists the rooms that have changed.
func Adopt(tx *store.Tx, visitor string, member store.Member) ([]string, error) {
	rooms, err := handOver(tx, visitor, member.Visitor())
	if err != nil {
		return nil, err
	}
	return rooms, tx.MoveVisitor(visitor, member.ID)
}

// DeleteMember deletes a member with all that is theirs alone, and takes their
// name out of the games that others keep. It lists the rooms that have changed.
func DeleteMember(tx *store.Tx, id string, language *words.Language) ([]string, error) {
	if err := tx.DeleteMember(id); err != nil {
		return nil, err
	}
	rooms, err := handOver(tx, id, session.Visitor{ID: id})
	if err != nil {
		return nil, err
	}
	return rooms, tx.LeaveGames(id, language.Tell(view.FormerMember))
}

// handOver puts a member in a visitor's place in every room. One without a name has been deleted, and keeps only online rooms.
func handOver(tx *store.Tx, visitor string, member session.Visitor) ([]string, error) {
	return tx.EditRooms(visitor, func(room *store.Room) (store.Sitting, error) {
		table, err := ReadTable(*room)
		if err != nil {
			return store.Sitting{}, err
		}
		if member.Name == "" && !table.Online {
			room.Plan = nil
			return store.Sitting{}, nil
		}
		state, err := session.Restore(table, room.Game.Record)
		if err != nil {
			return store.Sitting{}, err
		}
		state = state.HandedOver(visitor, member)
		room.Game.Record = state.Game.Record
		room.Plan, err = json.Marshal(state.Table)
		return sittingOf(state), err
	})
}

func sittingOf(state session.State) store.Sitting {
	sitting := store.Sitting{Members: make([]string, len(state.Holders)), Public: state.Online && state.Setup.Public}
	for player, holder := range state.Holders {
		if state.IsMember(player) {
			sitting.Members[state.SeatOf(player)-1] = holder
		}
	}
	return sitting
}
