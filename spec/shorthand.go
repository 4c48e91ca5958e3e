package spec

import "encoding/json"

// UnmarshalJSON also takes one pattern in place of a list.
func (p *PatternList) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*p = PatternList{""}
		return json.Unmarshal(data, &(*p)[0])
	}
	return json.Unmarshal(data, (*[]string)(p))
}

// UnmarshalJSON also takes a text, as one step that says it.
func (s *Steps) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		*s = Steps{{}}
		return json.Unmarshal(data, &(*s)[0].Say)
	}
	return json.Unmarshal(data, (*[]Step)(s))
}
