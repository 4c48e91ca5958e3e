package redact

import (
	"encoding/base64"
	"net/url"
	"regexp"
	"slices"
)

// Each has the groups: what comes before the password, the user within that, and the password.
var (
	// The password runs to the last @ of the authority, as URL parsers have it.
	urlPassword = regexp.MustCompile(`(:(?://|\\/\\/)([^\s/:@"]*):)([^\s/?#"]+)@`)
	// People also leave a slash, ? or # in a password unescaped. What could be a port is none.
	sloppyPassword = regexp.MustCompile(`(://([^\s/:@"\[]*):)(\d*[^\s/?#"@\d{$][^\s"@]*)@`)
)

// Passwords returns the passwords of the URLs in text: as written, as meant, and as Basic authentication sends them.
func Passwords(text string) []Secret {
	var secrets []Secret
	for _, match := range slices.Concat(urlPassword.FindAllStringSubmatch(text, -1), sloppyPassword.FindAllStringSubmatch(text, -1)) {
		user, password := unescaped(match[2]), unescaped(match[3])
		for _, form := range []string{match[3], password, base64.StdEncoding.EncodeToString([]byte(user + ":" + password))} {
			secrets = append(secrets, Secret{"password", form})
		}
	}
	return secrets
}

func unescaped(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}
