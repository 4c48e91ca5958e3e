//go:build interop

// Package interop tests the misfire binary against agents and servers that
// others wrote. Only the model is scripted. .ci/install installs the programs.
package interop

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"testing"
)

// binaryVariable hands the built binary to the test process inside the
// namespace, and so tells that process that it is the inner one.
const binaryVariable = "MISFIRE_INTEROP_BINARY"

// notIsolated says why outside programs must not run. It is nil in a loopback-only network.
var notIsolated error

func TestMain(m *testing.M) {
	code, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

// runTests builds misfire while modules can still be fetched, and then runs this
// test binary again in a network namespace.
func runTests(m *testing.M) (int, error) {
	if os.Getenv(binaryVariable) != "" {
		if notIsolated = checkNoNetwork(); notIsolated == nil {
			notIsolated = raiseLoopback()
		}
		return m.Run(), nil
	}

	dir, err := os.MkdirTemp("", "misfire-interop-")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(dir)
	binary := filepath.Join(dir, "misfire")
	if err := build(binary); err != nil {
		return 0, err
	}

	inner := exec.Command(os.Args[0], os.Args[1:]...)
	inner.Env = append(os.Environ(), binaryVariable+"="+binary)
	inner.Stdout, inner.Stderr = os.Stdout, os.Stderr
	if notIsolated = startIsolated(inner); notIsolated != nil {
		return m.Run(), nil
	}
	if err := inner.Wait(); err != nil {
		return 0, fmt.Errorf("tests in the network namespace: %w", err)
	}
	return 0, nil
}

// build uses the race detector if this test binary does.
func build(binary string) error {
	info, ok := debug.ReadBuildInfo()
	race := ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	out, err := exec.Command("go", "build", fmt.Sprint("-race=", race), "-o", binary, "../../cmd/misfire").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building misfire: %w\n%s", err, out)
	}
	return nil
}

func checkNoNetwork() error {
	interfaces, err := net.Interfaces()
	for _, i := range interfaces {
		if i.Flags&(net.FlagUp|net.FlagLoopback) == net.FlagUp {
			return errors.New("the network interface " + i.Name + " is up")
		}
	}
	return err
}
