package agents

import (
	"fmt"

	"github.com/misfire-run/misfire/runner/agents/dsh"
)

func deepSeekHarness(setting *Setting) (Launch, error) {
	run := &dsh.Run{
		Experiment: setting.Experiment, Home: setting.Home, Dir: setting.Dir,
		MCPConfig: setting.MCPConfig, ModelURL: setting.ModelURL, ModelName: setting.ModelName, ToolTimeout: setting.toolTimeout(),
	}
	args, err := run.Prepare()
	if err != nil {
		return Launch{}, fmt.Errorf("the run of DSH could not be prepared: %w", err)
	}
	return Launch{Command: args, Read: func(e *Ending) Report {
		excuse, awaitsModel := run.Ending(e.ExitCode)
		return plain(e, excuse, awaitsModel)
	}}, nil
}
