package schemas

import (
	"regexp"
	"time"
)

// #Command is a program and its arguments. No shell reads it.
#Command: [string & !="", ...string] | error(#"must be a list of strings, the program first, such as ["python3", "agent.py"]"#)

// #Duration is a positive span of time in Go's notation.
#Duration: time.Duration & =~"^[^-]*[1-9]" & !~#"\.[0-9]*ns|\.0{2}[0-9]*[uµμ]s|\.0{6}"# | error(#"must be a positive duration, such as "1.5s""#)

// #Pattern is an RE2 pattern, searched anywhere in a text.
#Pattern: regexp.Valid & !="" | error("must be a valid RE2 pattern that is not empty")

_string:   string | error("must be a string")
_text:     string & =~#"\S"# | error("must be a string that is not blank")
_bool:     bool | error("must be true or false")
_natural:  int & >=0 & <=1000000000 | error("must be a whole number from 0 to 1000000000")
_positive: int & >=1 & <=1000000000 | error("must be a whole number from 1 to 1000000000")
_tag:      string & =~#"^[^\s,]+$"# | error("must be a word with no space or comma")

// Brackets and braces must be closed; braces may nest once.
_glob: string & =~#"^(\\.|\[(\\.|[^\]\\])+\]|\{([^{}]|\{[^{}]*\})*\}|[^\\\[{}])+$"# & !~"^!" |
	error(#"must be a glob such as "*.log" or "build/**", with no leading !"#)

// Paths that leave their folder, and paths that cannot name a file.
_outside: #"^$|^/|(^|/)\.\.(/|$)|\x00"#
_folder:  #"(^|/)\.?$"#

_variableName: "^[A-Za-z_][A-Za-z0-9_]*$"
_variableHelp: "must be a variable's name (letters, digits and _) that does not start with MISFIRE_"
_variable:     string & =~_variableName & !~"^MISFIRE_" | error(_variableHelp)
_env: {
	[string]:                          _string
	[!~_variableName | =~"^MISFIRE_"]: null | error(_variableHelp)
}
