package mcptap

import (
	"fmt"

	"github.com/tidwall/gjson"

	"github.com/misfire-run/misfire/actions"
)

// A carrier is the message that a call's result, or a fault in its place, travels in.
type carrier struct {
	// result is the tool's. It does not exist before the tool has run.
	result gjson.Result
	// with returns the message with another result.
	with func(result []byte) []byte
}

// inject gives the agent a rule's fault as the answer to the request with this id.
func (s *server) inject(rule *actions.Rule, tool, id string, carrier carrier, out outlet) error {
	switch rule.Action {
	case actions.Hang, actions.Drop:
		return out.withhold()
	case actions.Crash:
		return out.crash()
	case actions.Reject:
		if rule.HTTPStatus != 0 {
			return out.refuse(rule)
		}
		return out.toAgent(protocolError(id, rule.Code, rule.Message))
	case actions.Corrupt:
		if rule.Malformed {
			return out.toAgent(fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"result":{"content":[{"type":"text","text":"`+"\n", id))
		}
		result, err := corrupt(&rule.Corruption, carrier.result, s.outputSchema(tool))
		if err != nil {
			return err
		}
		return out.toAgent(carrier.with(result))
	default:
		return out.toAgent(carrier.with(toolError(rule.Message)))
	}
}

// toolError has the one shape that the official clients accept in every revision.
func toolError(text string) []byte {
	return fmt.Appendf(nil, `{"resultType":"complete","content":[{"type":"text","text":%s}],"isError":true}`, quote(text))
}

func response(id string, result []byte) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"result":%s}`+"\n", id, result)
}

// The JSON-RPC codes of the tap's own errors.
const (
	invalidRequest = -32600
	invalidParams  = -32602
	internalError  = -32603
)

func protocolError(id string, code int, text string) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":%s}}`+"\n", id, code, quote(text))
}

func cancellation(id string) []byte {
	return fmt.Appendf(nil, `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":%s}}`+"\n", id)
}

func quote(text string) []byte { return gjson.AppendJSONString(nil, text) }
