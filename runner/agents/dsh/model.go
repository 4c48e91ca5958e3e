package dsh

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"go.yaml.in/yaml/v3"
)

// noKeyVariable stands in for a key, since DSH asks no model without one.
const noKeyVariable = "MISFIRE_MODEL_KEY"

// model returns the rows that point DSH at the experiment's model, if it has one.
func (r *Run) model() ([]row, error) {
	model := r.Experiment.Model
	if model == nil {
		return nil, nil
	}
	rows := []row{
		{ID: "llm-deepseek", Config: config{"baseURL": strings.TrimSuffix(r.ModelURL, "/"), "apiKeyEnv": cmp.Or(model.APIKeyEnv, noKeyVariable)}},
		{ID: "agent-default-model", Config: config{"provider": "deepseek-official", "model": r.ModelName}},
	}
	settings, err := r.settingsWithout(rows)
	if err != nil {
		return nil, fmt.Errorf("%s/settings.yaml: %w", homeFolder, err)
	}
	return append(rows, row{ID: "settings", Config: config{"path": settings}}), nil
}

// settingsWithout returns the path of the home's settings less the sections that
// are named like the rows, because DSH lets those win over any patch.
func (r *Run) settingsWithout(rows []row) (string, error) {
	original := filepath.Join(r.Home, homeFolder, "settings.yaml")
	data, err := os.ReadFile(original)
	if errors.Is(err, fs.ErrNotExist) {
		return original, nil
	} else if err != nil {
		return "", err
	}
	var sections map[string]any
	if err := yaml.Unmarshal(data, &sections); err != nil {
		return "", err
	}
	for _, row := range rows {
		delete(sections, row.ID)
	}
	if data, err = yaml.Marshal(sections); err != nil {
		return "", err
	}
	path := filepath.Join(r.Dir, "settings.yaml")
	return path, os.WriteFile(path, data, 0o600)
}
