// Package largepages allocates the engines' big tables, which are read at random.
package largepages

import "unsafe"

// Make is like make, and asks the system for large pages, which spare most reads a walk through the page tables.
func Make[Element any](length int) []Element {
	elements := make([]Element, length)
	advise(unsafe.Slice((*byte)(unsafe.Pointer(&elements[0])), length*int(unsafe.Sizeof(elements[0]))))
	return elements
}
