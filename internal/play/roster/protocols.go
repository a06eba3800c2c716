//go:build !js

package roster

import (
	"github.com/parlor-games/parlor/internal/formats/protocol"
	"github.com/parlor-games/parlor/internal/formats/protocol/gomocup"
	"github.com/parlor-games/parlor/internal/formats/protocol/gtp"
	"github.com/parlor-games/parlor/internal/formats/protocol/jsonl"
	"github.com/parlor-games/parlor/internal/formats/protocol/nboard"
)

var protocols = []protocol.Protocol{jsonl.Protocol, gomocup.Protocol, gtp.Protocol, nboard.Protocol}
