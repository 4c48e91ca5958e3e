package functool_test

import (
	"context"
	"fmt"

	"github.com/misfire-run/misfire/runner/functool"
)

func ExampleWrap() {
	defer functool.Wait()

	type payment struct {
		Invoice int `json:"invoice"`
	}
	pay := functool.Wrap("pay", func(_ context.Context, p payment) (string, error) {
		return fmt.Sprint("paid ", p.Invoice), nil
	})

	// Under Misfire, a rule for the tool "pay" can make this call fail.
	fmt.Println(pay(context.Background(), payment{Invoice: 17}))
	// Output: paid 17 <nil>
}
