package runner

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

// logins are where the named kinds of agent keep credentials in a home.
var logins = []string{
	".dsh/.credentials.yaml", ".dsh/.env", ".claude/.credentials.json", ".codex/auth.json",
	".gemini/oauth_creds.json", ".local/share/opencode/auth.json",
}

// loginFiles maps the paths at which a run may be given a login to that login's usual file name. No folder is searched.
func loginFiles(experiment *spec.Experiment) map[string]string {
	files := map[string]string{}
	if from := experiment.Workspace.From; from != "" {
		files[filepath.Join(from, ".env")] = ".env" // DSH takes its key from there too
	}
	for name, source := range experiment.Agent.Home {
		for _, login := range logins {
			base := filepath.Base(login)
			if below, ok := copiedWith(name, login); ok {
				files[filepath.Join(source, below)] = base
			} else if filepath.Base(name) == base || filepath.Base(source) == base {
				files[source] = base
			} else { // A variable such as CODEX_HOME may lead to a folder of another name.
				files[filepath.Join(source, base)] = base
			}
		}
	}
	return files
}

// copiedWith returns where a path of the home lies within an entry of agent.home, if it does.
func copiedWith(entry, path string) (string, bool) {
	below, err := filepath.Rel(entry, path)
	return below, err == nil && filepath.IsLocal(below)
}

var (
	// Go's dotenv libraries expand $NAME, and so would give another secret than the agent has.
	envLine = regexp.MustCompile(`(?m)(?:^|\r)\s*(?:export\s+)?([\w.-]+)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|` + "`([^`]*)`" + `|([^\r\n]*))`)
	// settingName fits what tells of a credential and is none, such as auth_mode or KEY_FILE.
	settingName = regexp.MustCompile(`(?i)(mode|type|method|url|uri|endpoint|host|domain|path|file|dir|name|header|model|max_\w+|(sort|order|primary|foreign|partition|cache|public)_key)$`)
	// ordinaryWord fits a stand-in such as "postgres", which is no secret and would be hidden in every text.
	ordinaryWord = regexp.MustCompile(`^[A-Za-z][a-z]{0,14}$`)
	notInName    = regexp.MustCompile(`\W`)
)

// loginSecrets returns the credentials in a login file. What cannot be read or parsed holds none that an agent could use.
func loginSecrets(path, usualName string) (secrets []redact.Secret) {
	const maxSize = 1 << 20
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > maxSize {
		return nil
	}
	data, _ := os.ReadFile(path)
	text := strings.TrimPrefix(string(data), "\ufeff")
	onlyCredentials := usualName == ".credentials.yaml"
	var note func(name string, value any)
	note = func(name string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for name, value := range value {
				note(name, value)
			}
		case string:
			secrets = append(secrets, redact.Passwords(value)...)
			// OpenCode calls its tokens access and refresh.
			named := name == "access" || name == "refresh" || credentialName.MatchString(name) && !settingName.MatchString(name)
			if value = authScheme.ReplaceAllString(strings.TrimSpace(value), ""); (named || onlyCredentials) && !ordinaryWord.MatchString(value) {
				secrets = append(secrets, redact.Secret{Name: notInName.ReplaceAllString(name, "_"), Value: value})
			}
		}
	}
	var document any
	switch filepath.Ext(usualName) {
	case ".env":
		for _, line := range envLine.FindAllStringSubmatch(text, -1) {
			// Readers differ: on \n within quotes, and on whether a comment needs a space before it.
			quoted := strings.Join(line[2:5], "")
			forNode, _, _ := strings.Cut(line[5], "#")
			forShell, _, _ := strings.Cut(line[5], " #")
			for _, value := range []string{quoted, strings.ReplaceAll(quoted, `\n`, "\n"), forNode, forShell} {
				note(line[1], value)
			}
		}
	case ".yaml":
		_ = yaml.Unmarshal([]byte(text), &document)
	default:
		_ = json.Unmarshal([]byte(text), &document)
	}
	note("", document)
	return secrets
}
