package runner

import (
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/runner/internal/rewrite"
	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

// Redacted returns a copy of the plan that is fit to be shown.
func Redacted(plan *spec.Plan) *spec.Plan {
	shown, redactor := &spec.Plan{}, Redactor(plan)
	for i := range plan.Experiments {
		shown.Experiments = append(shown.Experiments, *public(redactor, &plan.Experiments[i]))
	}
	return shown
}

// Redactor returns what hides the secrets of all experiments in the evidence of each, since they share baselines and reports.
func Redactor(plan *spec.Plan) *redact.Redactor {
	secrets := map[redact.Secret]bool{}
	notePasswords := func(text string) string {
		for _, password := range redact.Passwords(text) {
			secrets[password] = true
		}
		return text
	}
	for _, name := range proxyVariables {
		// Most programs take a proxy without its scheme too.
		notePasswords(os.Getenv(name) + " http://" + os.Getenv(name))
	}
	files := map[string]string{}
	for i := range plan.Experiments {
		experiment := rewrite.Text(&plan.Experiments[i], notePasswords)
		maps.Copy(files, loginFiles(experiment))
		for _, name := range secretVariables(experiment) {
			secrets[redact.Secret{Name: name, Value: notePasswords(os.Getenv(name))}] = true
		}
		for _, server := range expandAll(experiment.Servers, withVariables(map[string]string{}, experiment)) {
			notePasswords(server.URL)
		}
		for _, server := range experiment.Servers {
			for _, secret := range literalCredentials(server) {
				secrets[secret] = true
			}
		}
	}
	for path, usualName := range files {
		for _, secret := range loginSecrets(path, usualName) {
			secrets[secret] = true
		}
	}
	return redact.New(slices.SortedFunc(maps.Keys(secrets), func(a, b redact.Secret) int { return strings.Compare(a.Name, b.Name) }))
}

func secretVariables(experiment *spec.Experiment) []string {
	names := slices.Concat(experiment.PassEnv, experiment.Agent.PassEnv, apiKeyVariable(experiment))
	for _, server := range experiment.Servers {
		names = slices.Concat(names, server.PassEnv, serverVariables(server))
	}
	return names
}

func apiKeyVariable(experiment *spec.Experiment) []string {
	if experiment.Model == nil || experiment.Model.APIKeyEnv == "" {
		return nil
	}
	return []string{experiment.Model.APIKeyEnv}
}
