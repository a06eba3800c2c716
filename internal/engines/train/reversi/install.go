package reversi

import (
	"encoding/json"
	"errors"
	"path/filepath"

	"github.com/parlor-games/parlor/internal/engines/reversi/search"
	"github.com/parlor-games/parlor/internal/engines/train/checkpoint"
)

// Install writes a model where the engine's packages, under a folder, embed it from.
func Install(model *search.Model, engineFolder string) error {
	calibration, err := json.Marshal(model.Calibration)
	if err != nil {
		return err
	}
	return errors.Join(
		checkpoint.WriteWhole(filepath.Join(engineFolder, "pattern", "weights.bin"), model.Weights),
		checkpoint.WriteWhole(filepath.Join(engineFolder, "search", "calibration.json"), append(calibration, '\n')),
	)
}
