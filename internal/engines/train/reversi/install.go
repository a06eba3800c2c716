package reversi

import (
	"encoding/json"
	"errors"
	"path/filepath"

	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

// Install writes the model where the engine's packages, under a folder, embed it from.
func (m *Model) Install(engineFolder string) error {
	calibration, err := json.Marshal(m.Calibration)
	if err != nil {
		return err
	}
	return errors.Join(
		checkpoint.WriteWhole(filepath.Join(engineFolder, "pattern", "network.bin"), m.Draft.quantize().Pack()),
		checkpoint.WriteWhole(filepath.Join(engineFolder, "search", "calibration.json"), append(calibration, '\n')),
	)
}
