package record

import (
	"slices"

	"github.com/parlor-games/parlor/game"
)

// Variation is a line of moves that branches off another.
//
// In a game in a row it may go on through a forbidden point, a pass or a five,
// as other programs allow. Whoever replays one stops at the first refused move.
type Variation struct {
	// Ply is how many moves of the line that it leaves come before it.
	Ply   int         `json:"ply"`
	Moves []game.Move `json:"moves"`
	// Notes count the variation's own moves, from 1.
	Notes []Note `json:"notes,omitempty"`
	// Variations are in order of ply, and then of importance.
	Variations []Variation `json:"variations,omitempty"`
}

// MainLine is the game's own moves, with all that branches off them.
func (r Record) MainLine() Variation {
	return Variation{Moves: r.Moves, Notes: r.Notes, Variations: r.Variations}
}

// NoteAt is the note after so many plies. It is empty where there is none.
func (v Variation) NoteAt(ply int) Note {
	if at, found := slices.BinarySearchFunc(v.Notes, ply, func(note Note, ply int) int { return note.Ply - ply }); found {
		return v.Notes[at]
	}
	return Note{Ply: ply}
}

// Node is a position in a record's tree, which is the form to walk and to edit.
// Records store lines, since those nest far less deeply.
type Node struct {
	// Move led to the position. It is empty at the root.
	Move game.Move
	// Note may be nil. Its Ply means nothing here.
	Note *Note
	// Child is the first move from here, and Sibling the next that could replace this node's.
	Child, Sibling *Node
}

// Tree gives the record's moves and notes as nodes. The main line is the first child of each.
func (r Record) Tree() *Node {
	root := &Node{}
	root.Add(r.MainLine())
	return root
}

// SetTree replaces the notes and the variations. Moves stays the main line.
func (r *Record) SetTree(root *Node) {
	line := root.line(r.Moves)
	r.Notes, r.Variations = line.Notes, line.Variations
}

// Play gives the node after a move, which is added as the last child if it is new.
func (n *Node) Play(move game.Move) *Node {
	link := &n.Child
	for *link != nil && (*link).Move != move {
		link = &(*link).Sibling
	}
	if *link == nil {
		*link = &Node{Move: move}
	}
	return *link
}

// After is the node after a move, or nil.
func (n *Node) After(move game.Move) *Node {
	child := n.Child
	for child != nil && child.Move != move {
		child = child.Sibling
	}
	return child
}

// At is the node after some moves, or nil.
func (n *Node) At(path []game.Move) *Node {
	for ply := 0; n != nil && ply < len(path); ply++ {
		n = n.After(path[ply])
	}
	return n
}

// Children yields the nodes one move on, the main one first.
func (n *Node) Children(yield func(*Node) bool) {
	for child := n.Child; child != nil && yield(child); {
		child = child.Sibling
	}
}

// SetChildren replaces the nodes one move on.
func (n *Node) SetChildren(children []*Node) {
	link := &n.Child
	for _, child := range children {
		*link, link = child, &child.Sibling
	}
	*link = nil
}

// Line is the node's note and all that follows it, as [Node.Add] takes them.
func (n *Node) Line() Variation {
	moves := []game.Move{}
	for node := n.Child; node != nil; node = node.Child {
		moves = append(moves, node.Move)
	}
	return n.line(moves)
}

// Add merges in a line that begins here, with its notes and its variations.
func (n *Node) Add(line Variation) {
	notes, variations := line.Notes, line.Variations
	for ply := 0; n != nil; ply++ {
		var next *Node
		if ply < len(line.Moves) {
			next = n.Play(line.Moves[ply])
		}
		for ; len(notes) > 0 && notes[0].Ply <= ply; notes = notes[1:] {
			n.Note = new(n.Noted().joined(notes[0]))
		}
		for ; len(variations) > 0 && variations[0].Ply <= ply; variations = variations[1:] {
			n.Add(variations[0])
		}
		n = next
	}
}

// Noted is the node's note, or an empty one.
func (n *Node) Noted() Note {
	if n.Note == nil {
		return Note{}
	}
	return *n.Note
}

// line follows moves from this node, and makes a variation of every other child on the way.
func (n *Node) line(moves []game.Move) Variation {
	line := Variation{Moves: moves}
	for ply := 0; n != nil; ply++ {
		line.keep(n, ply)
		var next *Node
		for child := n.Child; child != nil; child = child.Sibling {
			if ply < len(moves) && child.Move == moves[ply] {
				next = child
			} else {
				line.Variations = append(line.Variations, child.variation(ply))
			}
		}
		n = next
	}
	return line
}

// variation is the line that begins with this node's move and follows the first children.
func (n *Node) variation(ply int) Variation {
	length := 0
	for node := n; node != nil; node = node.Child {
		length++
	}
	line := Variation{Ply: ply, Moves: make([]game.Move, 0, length)}
	for ; n != nil; n = n.Child {
		line.Moves = append(line.Moves, n.Move)
		if line.keep(n, len(line.Moves)); n.Child == nil {
			break
		}
		for other := n.Child.Sibling; other != nil; other = other.Sibling {
			line.Variations = append(line.Variations, other.variation(len(line.Moves)))
		}
	}
	return line
}

func (v *Variation) keep(node *Node, ply int) {
	if note := node.Noted(); !note.IsEmpty() {
		note.Ply = ply
		v.Notes = append(v.Notes, note)
	}
}
