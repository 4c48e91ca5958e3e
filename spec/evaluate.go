package spec

import (
	"encoding/json"
	"fmt"
	"path/filepath"

	"cuelang.org/go/cue"
	cueerrors "cuelang.org/go/cue/errors"
)

// An entry is an experiment as the user wrote it.
type entry struct {
	name   string
	value  cue.Value
	source *source
	// dir is the folder that its paths are found from.
	dir string
}

func (e entry) position() position { return e.source.place(e.value) }

var specDirPath = cue.MakePath(cue.Str("specDir"))

func (s *source) dirOf(experiment cue.Value) string {
	value, _ := experiment.LookupPath(specDirPath).Default()
	path, _ := value.String() // The schema refuses what is no string.
	if path == "" {
		return s.dir
	}
	if !filepath.IsAbs(path) {
		// A .. leads where the system says, also from a folder that was reached through a link.
		from, err := filepath.EvalSymlinks(s.dir)
		if err != nil {
			from = s.dir
		}
		path = filepath.Join(from, path)
	}
	return filepath.Clean(path)
}

// entries returns the wanted experiments of a source, and reports what is wrong around them.
func (e *evaluator) entries(s *source, found *problems) (entries []entry) {
	root, ok := e.build(s, found)
	if !ok || !e.checkTop(s, root, found) {
		return nil
	}
	experiments := root.LookupPath(cue.MakePath(cue.Str("experiments")))
	if !experiments.Exists() {
		return nil
	}
	fields, err := experiments.Fields()
	if err != nil || experiments.Kind() == cue.ListKind {
		if experiments.Err() != nil {
			found.addError(s.argument, experiments.Err())
		} else {
			found.add(s.place(experiments), "experiments: must map names to experiments")
		}
		return nil
	}
	asked := root.LookupPath(cue.MakePath(cue.Def(askedName)))
	for fields.Next() {
		if len(s.asked) == len(s.files) || asked.LookupPath(cue.MakePath(fields.Selector())).Exists() {
			entries = append(entries, entry{fields.Selector().Unquoted(), fields.Value(), s, s.dirOf(fields.Value())})
		}
	}
	return entries
}

// checkTop reports the problems outside `experiments`, and whether there is a struct to go on with.
func (e *evaluator) checkTop(s *source, root cue.Value, found *problems) bool {
	fields, err := root.Fields()
	if err != nil || root.Kind() == cue.ListKind {
		if root.Err() != nil {
			found.addError(s.argument, root.Validate())
		} else {
			found.add(s.place(root), "must be one document with the field experiments at its top")
		}
		return false
	}
	schema := e.schema.LookupPath(cue.MakePath(cue.Def("#File")))
	reported := map[string]bool{"experiments": true, askedName: true}
	for fields.Next() {
		if name := fields.Selector(); !schema.Allows(name) {
			reported[name.String()] = true
			hint := "only experiments goes at the top, beside helpers named _x or #X (x-... in JSON and YAML)"
			if nearest(name.Unquoted(), []string{"experiments"}) != "" {
				hint = "did you mean experiments?"
			}
			found.add(s.place(fields.Value()), name.String()+": unknown field; "+hint)
		}
	}
	for _, err := range cueerrors.Errors(root.Err()) {
		if path := err.Path(); len(path) == 0 || !reported[path[0]] {
			found.addError(s.argument, err)
		}
	}
	return true
}

// constrain unifies one experiment with the schema.
func (e *evaluator) constrain(name string, experiment any) cue.Value {
	path := cue.MakePath(cue.Str(name))
	return e.schema.LookupPath(cue.MakePath(cue.Def(strictName))).FillPath(path, experiment).LookupPath(path)
}

// experiment holds an entry to the schema and fills in its defaults. The result is only good if it adds nothing to found.
func (e *evaluator) experiment(en entry, found *problems) Experiment {
	var ok bool
	if en.value, ok = e.importServers(en, found); !ok {
		return Experiment{}
	}
	value := e.constrain(en.name, en.value)
	if err := value.Validate(cue.Concrete(true)); err != nil {
		e.explain(en, err, found)
		return Experiment{}
	}

	experiment := Experiment{Name: en.name, Source: en.source.argument, Dir: en.dir}
	data, err := value.MarshalJSON()
	if err == nil {
		err = json.Unmarshal(data, &experiment)
	}
	if err == nil {
		err = experiment.resolvePaths()
	}
	if err != nil {
		found.add(en.position(), fmt.Sprintf("experiment %q: %v", en.name, err))
	}
	return experiment
}
