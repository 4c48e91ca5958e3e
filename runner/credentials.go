package runner

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/misfire-run/misfire/runner/redact"
	"github.com/misfire-run/misfire/spec"
)

var (
	credentialName = regexp.MustCompile(`(?i)auth($|[^o]|oriz)|cookie|key|token|secret|passw|credential|(^|[_-])(pat|pass|pwd|dsn|sig)$`)
	// namedWord matches an argument such as --token=x, TOKEN=x or "Authorization: Bearer x".
	namedWord  = regexp.MustCompile(`^-*([\w-]+)(?:=|: ?)(.+)`)
	jsonMember = regexp.MustCompile(`"([\w-]+)"\s*:\s*"([^"\\]+)"`)
	authScheme = regexp.MustCompile(`(?i)^(bearer|basic|token) +`)
)

func isCredential(name, value string) bool {
	return value != "" && credentialName.MatchString(name) && len(spec.Variables(value)) == 0
}

// literalCredentials returns the values that are written out in a server's settings under a credential's name.
func literalCredentials(server spec.Server) (secrets []redact.Secret) {
	note := func(name, value string) {
		if isCredential(name, value) {
			secrets = append(secrets, redact.Secret{Name: name, Value: authScheme.ReplaceAllString(value, "")})
		}
	}
	// noteInside looks into a URL's query, and into JSON such as a set of headers.
	noteInside := func(text string) {
		for _, member := range jsonMember.FindAllStringSubmatch(text, -1) {
			note(member[1], member[2])
		}
		_, query, _ := strings.Cut(text, "?")
		values, _ := url.ParseQuery(query) // It keeps the pairs that it can read.
		for name := range values {
			note(name, values.Get(name))
		}
	}
	noteInside(server.URL)
	for _, settings := range []map[string]string{server.Headers, server.Env} {
		for name, value := range settings {
			note(name, value)
			noteInside(value)
		}
	}
	for i, word := range server.Command {
		noteInside(word)
		if match := namedWord.FindStringSubmatch(word); match != nil {
			note(match[1], match[2])
		} else if rest := server.Command[i+1:]; strings.HasPrefix(word, "--") && len(rest) > 0 && !strings.HasPrefix(rest[0], "-") {
			note(word[2:], rest[0])
		}
	}
	return secrets
}

// public returns a redacted copy. It also hides credentials by their place, for the redactor passes over a short one.
func public(redactor *redact.Redactor, experiment *spec.Experiment) *spec.Experiment {
	shown := redact.Value(redactor, experiment)
	for _, server := range shown.Servers {
		for _, settings := range []map[string]string{server.Headers, server.Env} {
			for name, value := range settings {
				if isCredential(name, value) {
					settings[name] = "<redacted:" + name + ">"
				}
			}
		}
	}
	return shown
}
