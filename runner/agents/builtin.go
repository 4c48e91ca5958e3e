package agents

import (
	"errors"

	"github.com/misfire-run/misfire/runner/builtinagent"
)

func builtin(setting *Setting) (Launch, error) {
	model := setting.Experiment.Model
	if model == nil {
		return Launch{}, errors.New("the built-in agent needs a model")
	}
	command, err := builtinagent.Command(setting.ModelName, model.APIKeyEnv)
	return Launch{Command: command, Read: func(e *Ending) Report {
		if e.ExitCode == builtinagent.ExitModelFailed {
			return plain(e, endpointFailed, false)
		}
		return plain(e, "", !e.CallOpen)
	}}, err
}
