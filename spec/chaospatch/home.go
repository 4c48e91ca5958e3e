package chaospatch

import (
	"cmp"
	"iter"
	"os"
	"path/filepath"
	"strings"
)

// homeEntries yields the entries of agent.home that give DSH the user's profile, settings and login, but no sessions.
func homeEntries(profile string) iter.Seq2[string, string] {
	return func(yield func(name, source string) bool) {
		home, _ := os.UserHomeDir() // without one, only DSH_HOME can lead anywhere
		dshHome := cmp.Or(strings.TrimSpace(os.Getenv("DSH_HOME")), "~/.dsh")
		if below, ok := strings.CutPrefix(dshHome, "~/"); ok {
			dshHome = filepath.Join(home, below)
		}
		dshHome, _ = filepath.Abs(dshHome) // the working folder is known by now
		own := "profiles/" + profile
		for _, name := range []string{own, "cordis.patch.yml", "settings.yaml", ".credentials.yaml", ".env"} {
			source := filepath.Join(dshHome, name)
			// DSH makes the default profile itself. Any other is listed even if absent, so that the run is refused.
			if _, err := os.Stat(source); err != nil && (name != own || profile == defaultProfile) {
				continue
			}
			if below, ok := strings.CutPrefix(source, home+"/"); ok && home != "" {
				source = "~/" + below
			}
			if !yield(".dsh/"+name, source) {
				return
			}
		}
	}
}
