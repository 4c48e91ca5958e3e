package runner

import (
	"cmp"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/misfire-run/misfire/spec"
)

var (
	proxyVariables = []string{"HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "http_proxy", "https_proxy", "all_proxy"}
	// inherited are the caller's variables that every process of a run gets.
	inherited = append([]string{
		"PATH", "LANG", "LANGUAGE", "LC_ALL", "LC_COLLATE", "LC_CTYPE", "LC_MESSAGES", "LC_MONETARY", "LC_NUMERIC", "LC_TIME", "TZ",
		"SSL_CERT_FILE", "SSL_CERT_DIR", "NODE_EXTRA_CA_CERTS", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "GIT_SSL_CAINFO",
	}, proxyVariables...)

	placeholderVariables = map[string]string{
		spec.PlaceholderTask: "MISFIRE_TASK", spec.PlaceholderWorkspace: "MISFIRE_WORKSPACE",
		spec.PlaceholderSpecDir: "MISFIRE_SPEC_DIR", spec.PlaceholderRunID: "MISFIRE_RUN_ID",
		spec.PlaceholderModelURL: "MISFIRE_MODEL_URL", spec.PlaceholderTapURL: "MISFIRE_TAP_URL",
		spec.PlaceholderMCPConfig: "MISFIRE_MCP_CONFIG", spec.PlaceholderGitRemote: "MISFIRE_GIT_REMOTE",
	}
)

// An environment maps variables to values.
type environment map[string]string

// fixedEnvironment is what a process gets when its spec asks for nothing, but for the run's own variables.
func fixedEnvironment() environment {
	env := packageCaches().with(spec.Environment{PassEnv: inherited})
	exempt := strings.TrimPrefix(cmp.Or(os.Getenv("NO_PROXY"), os.Getenv("no_proxy"))+",localhost,127.0.0.1,::1", ",")
	env["NO_PROXY"], env["no_proxy"] = exempt, exempt
	return env
}

// packageCaches points npx, uvx, pip and go at the caller's caches, which a fresh home would hide.
func packageCaches() environment {
	env := environment{}
	if home, err := os.UserHomeDir(); err == nil {
		cache, _ := os.UserCacheDir()
		goPath, _, _ := strings.Cut(cmp.Or(os.Getenv("GOPATH"), filepath.Join(home, "go")), ":")
		env = environment{
			"npm_config_cache": filepath.Join(home, ".npm"),
			"UV_CACHE_DIR":     filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(home, ".cache")), "uv"),
			"PIP_CACHE_DIR":    filepath.Join(cache, "pip"),
			"GOCACHE":          filepath.Join(cache, "go-build"),
			"GOMODCACHE":       filepath.Join(goPath, "pkg", "mod"),
		}
	}
	return env.with(spec.Environment{PassEnv: slices.Collect(maps.Keys(env))})
}

// with returns a copy that has what a spec adds. A fixed value wins over one handed through.
func (e environment) with(added spec.Environment) environment {
	env := maps.Clone(e)
	for _, name := range added.PassEnv {
		if value, set := os.LookupEnv(name); set {
			env[name] = value
		}
	}
	maps.Copy(env, added.Env)
	return env
}

func (e environment) list() []string {
	list := make([]string, 0, len(e))
	for name, value := range e {
		list = append(list, name+"="+value)
	}
	slices.Sort(list)
	return list
}
