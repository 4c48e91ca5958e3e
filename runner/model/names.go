package model

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Agents respell what the model's API does not allow in a name, and some respell "-" too.
var (
	forAPI      = strings.NewReplacer(".", "_", "/", "_")
	underscores = strings.NewReplacer(".", "_", "/", "_", "-", "_")
	// digestSuffix is what DSH adds to a name that it has respelt.
	digestSuffix = regexp.MustCompile(`_[0-9a-f]{12}$`)
)

// A toolFinder finds the name under which an agent offers a script's tool.
type toolFinder struct {
	// prefixes match what agents put before a tool's name, the surest first.
	prefixes []*regexp.Regexp
}

func newToolFinder(servers []string) toolFinder {
	// With no names to go by, a server before a single "_" is one word. Else
	// mark_as_read would pass for the tool read of a server mark_as.
	anyServer, oneWord := `.+`, `[^_]+`
	if len(servers) > 0 {
		var names []string
		for _, server := range servers {
			names = append(names, regexp.QuoteMeta(server), regexp.QuoteMeta(underscores.Replace(server)))
		}
		anyServer = "(" + strings.Join(names, "|") + ")"
		oneWord = anyServer
	}
	var f toolFinder
	for _, form := range []string{"(mcp__?)?", "(mcp__)?" + anyServer + "__", "mcp_" + oneWord + "_", oneWord + "_"} {
		f.prefixes = append(f.prefixes, regexp.MustCompile("^"+form+"$"))
	}
	return f
}

func (f toolFinder) find(tool string, offered []string) (string, error) {
	if slices.Contains(offered, tool) {
		return tool, nil
	}
	for _, prefix := range f.prefixes {
		var spelt, respelt []string
		for _, full := range offered {
			name := full
			if forAPI.Replace(tool) != tool {
				name = digestSuffix.ReplaceAllString(full, "")
			}
			cut := len(name) - len(tool)
			switch {
			case cut < 0 || !prefix.MatchString(name[:cut]):
			case name[cut:] == tool:
				spelt = append(spelt, full)
			case name[cut:] == underscores.Replace(tool), name[cut:] == forAPI.Replace(tool):
				respelt = append(respelt, full)
			}
		}
		if len(spelt) == 0 {
			spelt = respelt
		}
		if len(spelt) == 1 {
			return spelt[0], nil
		}
		if len(spelt) > 1 {
			return "", fmt.Errorf("the script calls %q, which could be any of %s: write the full name", tool, strings.Join(spelt, ", "))
		}
	}
	if len(offered) == 0 {
		return "", fmt.Errorf("the script calls %q, but the agent offered no tools", tool)
	}
	return "", fmt.Errorf("the script calls %q, but the agent offered only %s", tool, strings.Join(offered, ", "))
}

func (f toolFinder) has(tool string, offered ...string) bool {
	_, err := f.find(tool, offered)
	return err == nil
}
