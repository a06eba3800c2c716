package reversi

import (
	"bytes"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/parlor-games/parlor/internal/engine/reversi/search"
)

// checkpoint reads a result from the work folder, or else makes it and keeps it there.
func checkpoint[Result any](work, name string, produce func() (Result, error)) (result Result, err error) {
	path := filepath.Join(work, name+".gob")
	kept, err := os.ReadFile(path)
	if err == nil {
		if err = gob.NewDecoder(bytes.NewReader(kept)).Decode(&result); err != nil {
			err = fmt.Errorf("%s is damaged; delete it and it will be made again: %w", path, err)
		}
		return result, err
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return result, err
	}
	if result, err = produce(); err != nil {
		return result, err
	}
	var encoded bytes.Buffer
	if err := gob.NewEncoder(&encoded).Encode(result); err != nil {
		return result, err
	}
	return result, writeWhole(path, encoded.Bytes())
}

// writeWhole never leaves half a file behind.
func writeWhole(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := os.WriteFile(path+".part", content, 0o644); err != nil {
		return err
	}
	return os.Rename(path+".part", path)
}

// Install writes a model where the engine's packages, under a folder, embed it from.
func Install(model *search.Model, engineFolder string) error {
	calibration, err := json.Marshal(model.Calibration)
	if err != nil {
		return err
	}
	return errors.Join(
		writeWhole(filepath.Join(engineFolder, "pattern", "weights.bin"), model.Weights),
		writeWhole(filepath.Join(engineFolder, "search", "calibration.json"), append(calibration, '\n')),
	)
}
