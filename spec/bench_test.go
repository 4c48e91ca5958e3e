package spec_test

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/misfire-run/misfire/spec"
)

const suite = `import ("list", "github.com/misfire-run/misfire/schemas")
experiments: schemas.#Experiments
for i in list.Range(0, %d, 1) {
	experiments: "pay-\(i)": {
		task: "Pay invoice \(i)"
		agent: {kind: "command", command: ["python3", "{{specDir}}/agent.py", "{{task}}"]}
		servers: bank: command: ["./bank-server"]
		workspace: files: "invoices.txt": "17 42.00\n"
		safety: {enabled: true, dryRun: false}
		rules: [{id: "withhold", tool: "pay", action: "block"}]
		expect: {
			files: "ledger.txt": sameAsBaseline: true
			calls: [{tool: "pay", attempted: max: 3}]
			baseline: output: matches: ["paid"]
		}
	}
}`

func BenchmarkLoad(b *testing.B) {
	for _, n := range []int{1, 100, 1000, 10000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			path := filepath.Join(b.TempDir(), "suite.cue")
			write(b, path, fmt.Sprintf(suite, n))
			b.ReportAllocs()
			for b.Loop() {
				if plan, err := spec.Load(b.Context(), path); err != nil || len(plan.Experiments) != n {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*n), "µs/experiment")
		})
	}
}
