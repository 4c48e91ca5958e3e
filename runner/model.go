package runner

import (
	"net"
	"net/http"
	"time"

	"github.com/misfire-run/misfire/runner/model"
	"github.com/misfire-run/misfire/spec"
)

// A servedModel is the model that a run points its agent at. It is zero when the agent uses its own.
type servedModel struct {
	name   string
	script *model.Server
}

func (r *agentRun) serveModel() error {
	r.model = &servedModel{}
	wanted := r.experiment.Model
	if wanted == nil {
		return nil
	}
	if !wanted.Scripted() {
		r.model.name, r.placeholders[spec.PlaceholderModelURL] = wanted.Name, wanted.URL
		return nil
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	r.placeholders[spec.PlaceholderModelURL] = "http://" + listener.Addr().String() + "/v1"
	script, err := model.New(wanted.Script, r.placeholders, r.serverNames()...)
	if err != nil {
		_ = listener.Close()
		return err
	}
	r.model.name, r.model.script = model.Name, script
	server := &http.Server{Handler: script, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }()
	r.cleanups = append(r.cleanups, server.Close)
	return nil
}

func (m *servedModel) problems() []string {
	if m.script == nil {
		return nil
	}
	return m.script.Problems()
}
