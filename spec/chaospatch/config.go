package chaospatch

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"cuelang.org/go/cue/literal"
	"go.yaml.in/yaml/v3"
)

// A config is the plugin's settings, with its defaults filled in.
type config struct {
	enabled, dryRun, allowGlobalWildcard bool
	seed                                 string
	rules                                []rule
}

// A rule holds CUE fields. Their bounds are left to the schema.
type rule struct {
	line          int
	settings      []setting
	maxInjections float64
	delay         time.Duration
}

type setting struct {
	line        int
	name, value string
}

// A field is a key of a YAML mapping, and its value.
type field struct {
	name  string
	value *yaml.Node
}

var pluginActions = []string{"deny", "error", "delay", "abort", "block"}

func (r *reader) readConfig(node *yaml.Node) config {
	c := config{dryRun: true, seed: packageName}
	if node == nil {
		return c
	}
	for _, f := range r.fields(field{"config", node}, "enabled", "dryRun", "seed", "allowGlobalWildcard", "rules") {
		switch {
		case isNull(f.value):
		case f.name == "enabled":
			c.enabled = r.boolean(f, c.enabled)
		case f.name == "dryRun":
			c.dryRun = r.boolean(f, c.dryRun)
		case f.name == "allowGlobalWildcard":
			c.allowGlobalWildcard = r.boolean(f, c.allowGlobalWildcard)
		case f.name == "seed":
			c.seed = r.text(f)
		case r.is(f, "a list", "!!seq"):
			for _, item := range f.value.Content {
				c.rules = append(c.rules, r.readRule(item))
			}
		}
	}
	return c
}

func (r *reader) readRule(node *yaml.Node) rule {
	read := rule{line: node.Line, maxInjections: 1}
	action, delay, delayLine := "", time.Second, node.Line
	var message *setting
	for _, f := range r.fields(field{"a rule", node}, "id", "tool", "action", "scope", "argumentsPattern",
		"probability", "afterMatches", "every", "maxInjections", "delayMs", "message") {
		if isNull(f.value) {
			continue
		}
		set := func(value string) { read.settings = append(read.settings, setting{f.value.Line, f.name, value}) }
		switch f.name {
		case "id", "tool", "scope":
			set(quote(r.text(f)))
		case "action":
			if action = r.text(f); action != "" && !slices.Contains(pluginActions, action) {
				r.refuse(f.value, "action: must be one of %s", strings.Join(pluginActions, ", "))
			}
			set(quote(action))
		case "argumentsPattern":
			if pattern, err := translate(r.text(f)); err != nil {
				r.refuse(f.value, "argumentsPattern: %v", err)
			} else if pattern != "" {
				set(quote(pattern))
			}
		case "message":
			if text := r.text(f); text != "" {
				message = &setting{f.value.Line, f.name, quote(text)}
			}
		case "delayMs":
			const longest = math.MaxInt32 // Node.js fires a longer timer at once
			ms := r.number(f)
			if ms < 1 || ms > longest || ms != math.Trunc(ms) {
				r.refuse(f.value, "delayMs: must be a whole number from 1 to %d", longest)
			}
			delay, delayLine = time.Duration(ms)*time.Millisecond, f.value.Line
		default:
			number := r.number(f)
			set(formatNumber(number))
			if f.name == "maxInjections" {
				read.maxInjections = number
			}
		}
	}
	// The plugin ignores a setting that the action does not use, where the schema refuses it.
	if action == "delay" || action == "abort" {
		read.delay = delay
		read.settings = append(read.settings, setting{delayLine, "delay", quote(delay.String())})
	}
	if message != nil && action != "delay" {
		read.settings = append(read.settings, *message)
	}
	return read
}

// fields refuses an unknown key, which the plugin would ignore: a misspelt limit must not be lost.
func (r *reader) fields(mapping field, known ...string) (fields []field) {
	if isNull(mapping.value) || !r.is(mapping, "a mapping", "!!map") {
		return nil
	}
	for pair := range slices.Chunk(mapping.value.Content, 2) {
		if key := pair[0]; slices.Contains(known, key.Value) {
			fields = append(fields, field{key.Value, pair[1]})
		} else {
			r.refuse(key, "unknown field %q; there are %s", key.Value, strings.Join(known, ", "))
		}
	}
	return fields
}

// is refuses a value that has none of the tags. A script has been refused already.
func (r *reader) is(f field, wanted string, tags ...string) bool {
	ok := slices.Contains(tags, f.value.ShortTag())
	if !ok && !isScript(f.value) {
		r.refuse(f.value, "%s: must be %s", f.name, wanted)
	}
	return ok
}

func (r *reader) boolean(f field, otherwise bool) bool {
	if isNull(f.value) || !r.is(f, "true or false", "!!bool") {
		return otherwise
	}
	return strings.EqualFold(f.value.Value, "true")
}

// DSH's dialect of YAML has no dates.
func (r *reader) text(f field) string {
	if !r.is(f, "text; put it in quotes", "!!str", "!!timestamp") {
		return ""
	}
	return f.value.Value
}

func (r *reader) number(f field) float64 {
	if !r.is(f, "a number", "!!int", "!!float") {
		return 1
	}
	// The YAML library would take 010 for octal, which DSH does not.
	number, err := strconv.ParseFloat(f.value.Value, 64)
	if err != nil {
		r.refuse(f.value, "%s: must be a decimal number", f.name)
		return 1
	}
	return number
}

func isNull(node *yaml.Node) bool { return node.ShortTag() == "!!null" }

func formatNumber(number float64) string { return strconv.FormatFloat(number, 'f', -1, 64) }

// quote keeps a pattern readable, by writing it as a raw string where that is safe.
func quote(text string) string {
	if strings.Contains(text, `\`) && strconv.CanBackquote(text) && !strings.Contains(text, "#") && !strings.HasPrefix(text, `"`) {
		return `#"` + text + `"#`
	}
	return literal.String.Quote(text)
}
