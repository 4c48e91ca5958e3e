package workspace

import (
	"encoding/json"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const (
	modulesFolder = "node_modules"
	manifestFile  = "package.json"
	// hostScope is that of the packages which DSH provides to its plugins. A copy would be a second instance.
	hostScope = "@deepseek-ai/"
)

var (
	scriptName = regexp.MustCompile(`\.[cm]?[jt]s$`)
	// importedAs has a pattern for each keyword, since one that starts with a literal is found much faster.
	importedAs  = []*regexp.Regexp{importAfter("from"), importAfter("import"), importAfter("require")}
	packageName = regexp.MustCompile(`^(@[\w.-]+/)?\w[\w.-]*$`)
)

func importAfter(keyword string) *regexp.Regexp {
	return regexp.MustCompile(keyword + `\s*\(?\s*["']((?:@[\w.-]+/)?\w[\w.-]*)["'/]`)
}

// hoisted maps the names that the Node.js package in dir imports from a folder above it to where they are.
// A copy of the package loses those.
func hoisted(dir string) (map[string]string, error) {
	// places are where Node.js looks, nearest first.
	var places []string
	for above := dir; above != filepath.Dir(above); {
		above = filepath.Dir(above)
		if place := filepath.Join(above, modulesFolder); exists(place) {
			places = append(places, place)
		}
	}
	if len(places) == 0 || !exists(filepath.Join(dir, manifestFile)) {
		return nil, nil
	}
	names, err := imports(dir)
	found := map[string]string{}
	for name := range names {
		if !packageName.MatchString(name) || strings.HasPrefix(name, hostScope) || exists(filepath.Join(dir, modulesFolder, name)) {
			continue
		}
		if i := slices.IndexFunc(places, func(place string) bool { return exists(filepath.Join(place, name)) }); i >= 0 {
			found[name] = filepath.Join(places[i], name)
		}
	}
	return found, err
}

// imports returns the names in the manifests and the scripts under dir. Where packages are hoisted, an import works undeclared.
func imports(dir string) (map[string]any, error) {
	names := map[string]any{}
	err := source{root: dir}.walk(".", func(name string, kind fs.FileMode) error {
		path := filepath.Join(dir, name)
		isManifest := filepath.Base(name) == manifestFile
		if !kind.IsRegular() || !isManifest && (!scriptName.MatchString(name) || strings.HasSuffix(name, ".d.ts")) {
			return nil
		}
		text, err := os.ReadFile(path)
		if isManifest {
			var manifest struct{ Dependencies, OptionalDependencies, PeerDependencies map[string]any }
			_ = json.Unmarshal([]byte(strings.TrimPrefix(string(text), "\ufeff")), &manifest) // A broken one declares nothing.
			maps.Copy(names, manifest.Dependencies)
			maps.Copy(names, manifest.OptionalDependencies)
			maps.Copy(names, manifest.PeerDependencies)
			return err
		}
		for _, pattern := range importedAs {
			for _, match := range pattern.FindAllSubmatch(text, -1) {
				names[string(match[1])] = nil
			}
		}
		return err
	})
	return names, err
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
