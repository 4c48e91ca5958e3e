package main

import (
	"errors"
	"strconv"
)

// positive is a flag that is 1 or more when it is given. A 0 must not pass for "no limit".
type positive int

func (p *positive) String() string { return strconv.Itoa(int(*p)) }
func (p *positive) Type() string   { return "int" }

func (p *positive) Set(text string) error {
	n, err := strconv.Atoi(text)
	if err != nil || n < 1 {
		return errors.New("must be a whole number, 1 or more")
	}
	*p = positive(n)
	return nil
}
