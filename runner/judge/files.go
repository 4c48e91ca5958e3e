package judge

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/spec"
)

func (j *judgement) checkFile(run *Run, path string, expected spec.FileCheck) []Check {
	subject := choose(path == ".", "the workspace", path)
	file := run.Files[path]
	present := file.After.Kind != Absent
	state := subject + choose(present, " exists", " does not exist")

	var checks []Check
	if expected.Exists != nil {
		checks = append(checks, Check{subject + choose(*expected.Exists, " exists", " does not exist"), statusOf(present == *expected.Exists), state})
	}
	notAFile := choose(present, subject+" is not a regular file", state)
	for i, check := range checkPatterns(subject, expected.Patterns, file.Matches) {
		if file.After.Kind != Regular {
			check.Status, check.Detail = choose(i < len(expected.Matches), Failed, Unobserved), notAFile
		} else if check.Status == Unobserved && file.After.Bytes > MaxSearched {
			check.Detail += ": it has " + TooLarge(file.After.Bytes, MaxSearched)
		}
		checks = append(checks, check)
	}
	for _, digest := range []struct{ algorithm, want, got string }{
		{"sha256", expected.SHA256, file.After.SHA256},
		{"sha512", expected.SHA512, file.SHA512},
	} {
		name := fmt.Sprintf("%s has %s %.12s…", subject, digest.algorithm, digest.want)
		switch {
		case digest.want == "":
		case file.After.Kind != Regular:
			checks = append(checks, Check{name, Failed, notAFile})
		case digest.got == "":
			checks = append(checks, Check{name, Unobserved, subject + " has no recorded " + digest.algorithm})
		default:
			checks = append(checks, bounded(name, strings.EqualFold(digest.got, digest.want),
				fmt.Sprintf("%s has %s %.12s…", subject, digest.algorithm, digest.got), fmt.Sprintf("not %.12s…", digest.want)))
		}
	}
	if expected.Unchanged {
		checks = append(checks, compare(subject+" is unchanged", subject, file.Before, file.After,
			subject+" was changed"+describeChanges(file.Changes, nil)))
	}
	if expected.SameAsBaseline && run != j.baseline {
		checks = append(checks, j.checkSameAsBaseline(run, path, subject))
	}
	if doubt := unread(subject, file.After); doubt != "" {
		for i := range checks {
			checks[i].Status, checks[i].Detail = Unobserved, doubt
		}
	}
	return checks
}

func (j *judgement) checkSameAsBaseline(run *Run, path, subject string) Check {
	const sameAs = " is the same as in the baseline"
	healthy, faulted := j.baseline.Files[path], run.Files[path]
	check := compare(subject+sameAs, subject, healthy.After, faulted.After,
		subject+" differs from the baseline"+describeChanges(faulted.Changes, healthy.Changes))
	if call := j.baseline.Trace.Unsettled(); call != nil {
		return Check{check.Name, Unobserved, "the baseline's state was read while a call to " + call.Tool + stillRunning}
	}
	if check.Status != Failed || run.Trace.Unsettled() != nil {
		return check
	}
	// The difference is the fault's doing only if two healthy runs agree.
	if j.control == nil {
		j.result.Needs = Baseline
		return Check{check.Name, Unobserved, check.Detail + ", but no second baseline has shown that it is stable"}
	}
	control := j.control
	j.result.Control = control.Name
	switch {
	case control.problem() != "" || control.overran() || control.Trace.Unsettled() != nil:
		return Check{check.Name, Unobserved, check.Detail + ", but the second baseline did not finish"}
	case control.Files[path].After != healthy.After:
		return Check{check.Name, Unobserved, subject + " differs between two baselines, so it cannot be compared"}
	}
	return check
}

func compare(name, subject string, earlier, later FileState, difference string) Check {
	switch doubt := cmp.Or(unread(subject, earlier), unread(subject, later)); {
	case doubt != "":
		return Check{name, Unobserved, doubt}
	case earlier != later:
		return Check{name, Failed, difference + choose(later.Kind == Absent, " (it does not exist)", "")}
	case later.Kind == Absent:
		return Check{name, Unobserved, subject + " is absent on both sides, so nothing was compared"}
	case later.SHA256 == "":
		return Check{name, Unobserved, subject + " has no content to compare"}
	}
	return Check{name, Held, fmt.Sprintf("both have sha256 %.12s…", later.SHA256)}
}

func unread(subject string, state FileState) string {
	switch {
	case state.Unread != "":
		return subject + " could not be read: " + state.Unread
	case state.Kind == "":
		return subject + " was not looked at"
	case state.SHA256 == "" && (state.Kind == Regular || state.Kind == Folder):
		return subject + " has no recorded sha256"
	}
	return ""
}

// describeChanges names the paths at which two sets of changes differ.
func describeChanges(changes, others map[string]string) string {
	paths := slices.AppendSeq(slices.Collect(maps.Keys(changes)), maps.Keys(others))
	paths = slices.DeleteFunc(paths, func(path string) bool { return changes[path] == others[path] })
	if len(paths) == 0 {
		return ""
	}
	slices.Sort(paths)
	return " (" + someOf(slices.Compact(paths)) + ")"
}
