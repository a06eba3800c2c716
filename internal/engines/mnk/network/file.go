package network

import (
	_ "embed"
	"encoding/binary"
	"sync"

	"github.com/parlor-games/parlor/internal/base/asset"
)

// The file holds, in little-endian order, the heads and then the vectors of
// the windows. A window whose mirror came earlier shares that one's vector.
//
//go:embed network.bin
var embedded []byte

// Embedded is the network that ships with Parlor, unpacked on first use.
var Embedded = sync.OnceValue(func() *Network { return unpack(asset.Bytes("mnk/network/network.bin", embedded)) })

// Pack is the network as its file holds it.
func (n *Network) Pack() []byte {
	packed, _ := binary.Append(nil, binary.LittleEndian, &n.Heads) // Only a type of no fixed size can fail.
	for window := range Window(Windows) {
		if window <= window.Mirror() {
			packed, _ = binary.Append(packed, binary.LittleEndian, n.Windows[window][:])
		}
	}
	return packed
}

// unpack reads only what Pack wrote, and a test makes sure that the embedded file is whole.
func unpack(packed []byte) *Network {
	n := new(Network)
	read, _ := binary.Decode(packed, binary.LittleEndian, &n.Heads)
	for window := range Window(Windows) {
		if mirror := window.Mirror(); mirror < window {
			n.Windows[window] = n.Windows[mirror]
			continue
		}
		length, _ := binary.Decode(packed[read:], binary.LittleEndian, n.Windows[window][:])
		read += length
	}
	return n
}
