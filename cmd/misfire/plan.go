package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/misfire-run/misfire/actions"
	"github.com/misfire-run/misfire/runner"
	"github.com/misfire-run/misfire/runner/evidence"
	"github.com/misfire-run/misfire/runner/judge"
	"github.com/misfire-run/misfire/spec"
)

func newPlanCommand() *cobra.Command {
	var (
		selected selection
		asJSON   bool
	)
	cmd := &cobra.Command{
		Use:   "plan PATH...",
		Short: "Show what would run, and the worst that it allows",
		Long:  "Plan shows what `misfire run` would start and inject, and how often it would run the agent.\nIt starts nothing.",
		Example: `  misfire plan experiments/...
  misfire plan pay.cue --json`,
		Args: cobra.MinimumNArgs(1),
		RunE: func(cmd *cobra.Command, paths []string) error {
			plan, err := selected.load(cmd, paths)
			if err == nil {
				plan, err = runner.Override(plan, selected.overrides)
			}
			if err == nil {
				plan, err = selected.shard.Of(plan)
			}
			if err != nil {
				return err
			}
			forecast := runner.Predict(plan)
			plan = runner.Redacted(plan)
			if asJSON {
				encoder := json.NewEncoder(cmd.OutOrStdout())
				encoder.SetEscapeHTML(false)
				encoder.SetIndent("", "  ")
				return encoder.Encode(struct {
					runner.Forecast
					*spec.Plan
				}{forecast, plan})
			}
			out := bufio.NewWriter(cmd.OutOrStdout())
			for i := range plan.Experiments {
				printExperiment(out, &plan.Experiments[i])
			}
			printForecast(out, forecast)
			return out.Flush()
		},
	}
	selected.addFlags(cmd)
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the plan as JSON, with every default filled in")
	return cmd
}

func printExperiment(w io.Writer, experiment *spec.Experiment) {
	line := func(label string, words ...string) {
		_, _ = fmt.Fprintf(w, "  %-9s %s\n", label, evidence.Printable(strings.Join(words, " ")))
	}
	_, _ = fmt.Fprintf(w, "%s (%s)\n", evidence.Printable(experiment.Name), evidence.Printable(experiment.Source))
	line("task", experiment.Task)
	line("agent", append([]string{string(experiment.Agent.Kind)}, experiment.Agent.Command...)...)
	if model := experiment.Model; model.Scripted() {
		line("model", "scripted")
	} else if model != nil {
		line("model", model.Name, "at", model.URL)
	}
	for _, name := range slices.Sorted(maps.Keys(experiment.Servers)) {
		line("server", name+":", describeServer(experiment.Servers[name]))
	}
	for _, command := range experiment.Setup {
		line("set-up", command...)
	}
	for _, checks := range []spec.Checks{experiment.Expect.Checks, experiment.Expect.Baseline, experiment.Expect.Faulted} {
		for _, oracle := range checks.Commands {
			line("oracle", oracle.Command...)
		}
	}
	for _, command := range experiment.Teardown {
		line("teardown", command...)
	}
	for i := range experiment.Rules {
		line("rule", describeRule(&experiment.Rules[i]))
	}
	safety := experiment.Safety
	line("bounds", fmt.Sprintf("%s and %s a run", safety.Timeout, judge.Plural(safety.MaxCalls, "call")))
	switch {
	case !safety.Enabled:
		line("phases", "none: safety.enabled is false")
	case safety.DryRun:
		line("phases", "baseline, dry run; no injection: safety.dryRun is true")
	case experiment.MinPassRate > 0:
		line("phases", fmt.Sprintf("baseline, dry run, up to %d trials for a pass rate of %s", experiment.Trials, judge.Percent(experiment.MinPassRate)))
	case experiment.Trials > 1:
		line("phases", fmt.Sprintf("baseline, dry run, up to %d trials of which %d may fail", experiment.Trials, experiment.MaxFailures))
	default:
		line("phases", "baseline, dry run, injection")
	}
	_, _ = fmt.Fprintln(w)
}

func describeServer(server spec.Server) string {
	text := cmp.Or(server.URL, strings.Join(server.Command, " "), "built-in "+server.Builtin)
	if server.Transport != spec.Stdio {
		text += ", over " + strings.ToUpper(string(server.Transport))
	}
	if len(server.Headers) > 0 {
		text += ", with " + strings.Join(slices.Sorted(maps.Keys(server.Headers)), ", ")
	}
	return text
}

func describeRule(rule *actions.Rule) string {
	parts := []string{fmt.Sprintf("%s: %s on %s", rule.ID, rule.Action, rule.Selector)}
	add := func(applies bool, format string, value any) {
		if applies {
			parts = append(parts, fmt.Sprintf(format, value))
		}
	}
	add(rule.Delay > 0, "after %s", rule.Delay)
	add(rule.Action == actions.Reject && rule.HTTPStatus == 0, "with code %d", rule.Code)
	add(rule.HTTPStatus > 0, "with HTTP status %d", rule.HTTPStatus)
	add(rule.RetryAfter > 0, "retry after %s", rule.RetryAfter)
	add(rule.AfterRun, "%s", "after the tool ran")
	if replace := rule.Replace; replace != nil {
		parts = append(parts, fmt.Sprintf("replacing /%s/ with %q", replace.Pattern, replace.With))
	}
	if rule.Truncate != nil {
		parts = append(parts, "cut to "+judge.Plural(*rule.Truncate, "byte"))
	}
	add(rule.Pad > 0, "padded with %s", judge.Plural(rule.Pad, "byte"))
	add(rule.Empty, "%s", "emptied")
	add(rule.Malformed, "%s", "malformed")
	add(rule.AfterMatches > 0, "skipping %s", judge.Plural(rule.AfterMatches, "call"))
	add(rule.Every > 1, "one call in %d", rule.Every)
	add(rule.Probability < 1, "with probability %g", rule.Probability)
	add(rule.OnRecovery, "%s", "on recovery")
	add(true, "at most %s", judge.Plural(rule.MaxInjections, "fault"))
	return strings.Join(parts, ", ")
}

func printForecast(w io.Writer, forecast runner.Forecast) {
	runs := forecast.Baselines + forecast.Injections
	_, _ = fmt.Fprintf(w, "%s of the agent: %s and %s.\n", judge.Plural(runs, "run"),
		judge.Plural(forecast.Baselines, "baseline"), judge.Plural(forecast.Injections, "injection"))
	if runs == 0 {
		return
	}
	_, _ = fmt.Fprintf(w, "At worst: %s, %s, %s and %s of the agent's time.\n", judge.Plural(forecast.MaxAgentRuns, "run"),
		judge.Plural(forecast.MaxFaults, "fault"), judge.Plural(forecast.MaxCalls, "tool call"), forecast.MaxAgentTime)
	_, _ = fmt.Fprintln(w, "The baseline's tools really run, also in a dry run. A workspace is disposable, but it is no sandbox.")
}
