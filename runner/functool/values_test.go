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
	if got := text(r, nil); !strings.HasPrefix(got, `{"Next":`) {
		t.Errorf("a value that holds itself gave %s", got)
	}
}

func TestAGraphIsDescribedOnce(t *testing.T) {
	team := make([]map[string]any, 12)
	for i := range team {
		team[i] = map[string]any{}
	}
	for _, user := range team {
		for i, friend := range team {
			user[string(rune('a'+i))] = friend
		}
	}
	got := text(team[0], nil)
	if n := strings.Count(got, "{"); n > len(team) || got != text(team[0], nil) {
		t.Errorf("%d users were described %d times, or differently on a second try", len(team), n)
	}
}

func TestALargeResultIsSentOnce(t *testing.T) {
	if report := resultOf("a", make([]byte, maxValue), nil); report.Value != nil || len(report.Text) < maxValue {
		t.Errorf("it has %d bytes of text, and a value: %t", len(report.Text), report.Value != nil)
	}
}

func TestLikeRefusesWhatJSONWouldChange(t *testing.T) {
	type hidden struct{ Total, cents int }
	for _, result := range []any{hidden{42, 50}, map[string]any{"Total": 42}, nil} {
		if wrong, err := like(result, "", []byte(`{"Total":17}`)); err == nil {
			t.Errorf("%#v became %#v", result, wrong)
		}
	}
	result := &hidden{Total: 42}
	if wrong, err := like(result, "", []byte(`{"Total":17}`)); err != nil || wrong.(*hidden).Total != 17 || result.Total != 42 {
		t.Errorf("got %v and %v, and the real result is %v", wrong, err, result)
	}
}
