package roster

import "github.com/parlor-games/parlor/internal/formats/protocol"

// A browser starts no program, and the static site is smaller without their protocols.
var protocols []protocol.Protocol
