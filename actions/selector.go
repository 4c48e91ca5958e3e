package actions

import (
	"fmt"
	"regexp"
	"slices"
)

// Scope narrows a selector by where a call comes from.
type Scope string

// The scopes. A nested call is made from inside another call.
const (
	ScopeAll    Scope = "all"
	ScopeRoot   Scope = "root"
	ScopeNested Scope = "nested"
)

// A Selector picks calls. Server, Scope and ArgumentsPattern fit any call when empty.
type Selector struct {
	// Tool and Server are anchored globs, in which * and ? are special.
	Tool   string `json:"tool"`
	Server string `json:"server,omitzero"`
	Scope  Scope  `json:"scope,omitzero"`
	// ArgumentsPattern is an RE2 pattern, searched in Call.Arguments.
	ArgumentsPattern string `json:"argumentsPattern,omitzero"`
}

// String describes the selector for people, such as "pay on bank".
func (s Selector) String() string {
	text := s.Tool
	if s.Server != "" && s.Server != "*" {
		text += " on " + s.Server
	}
	if s.Scope == ScopeRoot || s.Scope == ScopeNested {
		text += " (" + string(s.Scope) + ")"
	}
	if s.ArgumentsPattern != "" {
		text += " with arguments /" + s.ArgumentsPattern + "/"
	}
	return text
}

// FitsName reports whether the selector's globs fit a tool of a server.
func (s Selector) FitsName(server, tool string) bool {
	return matchGlob(s.Tool, tool) && (s.Server == "" || matchGlob(s.Server, server))
}

// A Matcher is a compiled Selector. It is safe for concurrent use.
type Matcher struct {
	Selector
	arguments *regexp.Regexp
}

// Compile checks the selector and prepares it for matching.
func (s Selector) Compile() (Matcher, error) {
	switch s.Scope {
	case "", ScopeAll, ScopeRoot, ScopeNested:
	default:
		return Matcher{}, fmt.Errorf("unknown scope %q", s.Scope)
	}
	if s.ArgumentsPattern == "" {
		return Matcher{Selector: s}, nil
	}
	arguments, err := regexp.Compile(s.ArgumentsPattern)
	if err != nil {
		return Matcher{}, fmt.Errorf("argumentsPattern: %w", err)
	}
	return Matcher{Selector: s, arguments: arguments}, nil
}

// Fits reports whether the selector picks the call.
func (m *Matcher) Fits(call *Call) bool {
	if call.Fits != nil {
		return slices.Contains(call.Fits, m.String())
	}
	if m.Scope == ScopeRoot && call.Nested || m.Scope == ScopeNested && !call.Nested {
		return false
	}
	return m.FitsName(call.Server, call.Tool) && (m.arguments == nil || m.arguments.MatchString(call.Arguments))
}
