package mcptap

import (
	"fmt"

	"github.com/tidwall/gjson"
)

// toolError has the one shape that the official clients accept in every revision.
func toolError(id, text string) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"result":{"resultType":"complete","content":[{"type":"text","text":%s}],"isError":true}}`+"\n",
		id, gjson.AppendJSONString(nil, text))
}

func cancellation(id string) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%s}}`+"\n", id)
}
