package schemas_test

import (
	"fmt"

	"github.com/misfire-run/misfire/schemas"
)

func ExamplePresetNames() {
	fmt.Println(schemas.PresetNames())
	// Output: [crash denial exactly-once fallback hang javascript lost-reply outage protocol-error python retry timeout truncated withheld-result]
}
