package schemas_test

import (
	"fmt"

	"github.com/misfire-run/misfire/schemas"
)

func ExamplePresetNames() {
	fmt.Println(schemas.PresetNames())
	// Output: [denial exactly-once fallback javascript outage python retry timeout withheld-result]
}
