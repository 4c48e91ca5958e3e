package checksum_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/misfire-run/misfire/checksum"
)

func Example() {
	result, err := checksum.Reader(context.Background(), strings.NewReader("abc"), checksum.Options{
		Expected: "BA7816BF8F01CFEA414140DE5DAE2223B00361A396177A9CB410FF61F20015AD",
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Algorithm, result.Bytes, result.Verification)
	// Output: sha256 3 match
}
