package functool

import (
	"math"
	"strings"
	"testing"
)

func TestValuesThatAreNotJSON(t *testing.T) {
	type odd struct {
		N      float64 `json:"n"`
		Hidden func()  `json:"-"`
		Rest   map[bool][]any
	}
	got := text(&odd{N: math.NaN(), Rest: map[bool][]any{true: {1, make(chan int), nil}}}, nil)
	if want := `{"Rest":{"true":[1,"\u003cchan int\u003e",null]},"n":"NaN"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	type ring struct{ Next *ring }
	r := &ring{}
	r.Next = r
	if got := text(r, nil); !strings.HasPrefix(got, `{"Next":{"Next":`) {
		t.Errorf("a value that holds itself gave %s", got)
	}
}
