package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Select returns the experiments whose name matches run and that have at least
// one of the tags. A nil run and no tags each let all through. Selecting none
// is an error.
func (p *Plan) Select(run *regexp.Regexp, tags []string) (*Plan, error) {
	selected := &Plan{}
	var allNames, allTags []string
	for _, e := range p.Experiments {
		allNames, allTags = append(allNames, e.Name), append(allTags, e.Tags...)
		tagged := len(tags) == 0 || slices.ContainsFunc(tags, func(tag string) bool { return slices.Contains(e.Tags, tag) })
		if tagged && (run == nil || run.MatchString(e.Name)) {
			selected.Experiments = append(selected.Experiments, e)
		}
	}
	if len(selected.Experiments) == 0 {
		slices.Sort(allTags)
		return nil, fmt.Errorf("no experiment is selected; the names are: %s; the tags are: %s", listing(allNames), listing(slices.Compact(allTags)))
	}
	return selected, nil
}

func listing(words []string) string {
	const most = 20
	switch {
	case len(words) == 0:
		return "(none)"
	case len(words) > most:
		return fmt.Sprintf("%s and %d more", strings.Join(words[:most], ", "), len(words)-most)
	}
	return strings.Join(words, ", ")
}
