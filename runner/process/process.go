// Package process is the one place that starts and stops processes.
//
// Each program runs under a keeper of its own: a second copy of the running
// binary that knows the program's descendants, and kills them all if the runner
// dies. The program has no controlling terminal and leads its own process group.
//
// On Linux no descendant can slip away, whether it forks twice, starts a session
// or clears its environment. macOS gives a keeper less to go by: there, a
// descendant is missed if it starts a session of its own and loses its parent
// before the keeper's next look, which comes every 100 ms. On both, a process
// that some service starts on the program's behalf (a container, say) is no
// descendant.
package process

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/misfire-run/misfire/runner/process/internal/keeper"
)

// A Process is a started program together with its descendants. It frees its
// resources by itself once they have all ended.
type Process struct {
	name   string
	pid    int
	keeper keeperLink

	exit Exit
	done chan struct{} // the program has ended
	gone chan struct{} // the keeper saw the last descendant end
	over chan struct{} // the keeper has ended, or is free for another program

	// asked is set once the keeper has been sent a request. It might act on that late, so it gets no other program.
	asked   bool
	sending sync.Mutex

	terminate sync.Once
	listing   sync.Mutex
	living    chan []string
}

// Done is closed when the program itself has ended. Descendants may live on.
func (p *Process) Done() <-chan struct{} { return p.done }

// Exit waits for Done and says how the program ended.
func (p *Process) Exit() Exit {
	<-p.done
	return p.exit
}

// Leftovers is for use after Done. It waits up to grace for the descendants to
// end by themselves, and returns the sorted program names of those that have not.
func (p *Process) Leftovers(grace time.Duration) ([]string, error) {
	if isClosed(p.gone) {
		return nil, nil
	}
	p.overWithin(grace)
	p.listing.Lock()
	defer p.listing.Unlock()
	// Only the keeper's word that all are gone counts as none: a listing can
	// miss a process that forks and exits.
	deadline := time.After(keeper.Patience)
	for !isClosed(p.over) {
		p.send(keeper.List)
		select {
		case names := <-p.living:
			if len(names) > 0 {
				slices.Sort(names)
				return names, nil
			}
			p.overWithin(time.Millisecond)
		case <-p.over:
		case <-deadline:
			return nil, fmt.Errorf("cannot list the processes that %s left behind", p.name)
		}
	}
	return nil, p.unaccounted()
}

// Stop sends SIGTERM to the program and all its descendants, and SIGKILL to
// those that are left after grace; with no grace it kills at once. It returns
// when all are gone. It may be called again, and concurrently.
func (p *Process) Stop(grace time.Duration) error {
	if grace > 0 {
		p.terminate.Do(func() { p.send(keeper.Terminate) })
	}
	if !p.overWithin(grace) {
		p.send(keeper.Kill)
		if !p.overWithin(2 * keeper.Patience) {
			_ = p.keeper.Kill()
			<-p.over
		}
	}
	return p.unaccounted()
}

// unaccounted is for use once over is closed. It is nil if all were seen to end.
func (p *Process) unaccounted() error {
	if isClosed(p.gone) {
		return nil
	}
	cause := errors.New("the process that watched over them died")
	select {
	case names := <-p.living:
		cause = errors.New("SIGKILL did not end " + strings.Join(names, ", "))
	default:
	}
	return fmt.Errorf("processes that %s started may still be running: %w", p.name, cause)
}

// send drops errors: listen notices a keeper that has gone.
func (p *Process) send(kind keeper.Kind) {
	p.sending.Lock()
	defer p.sending.Unlock()
	if isClosed(p.gone) {
		return
	}
	p.asked = true
	_ = keeper.Send(p.keeper.socket, keeper.Message{Kind: kind})
	// The program may have suspended its parent.
	_ = p.keeper.Signal(syscall.SIGCONT)
}

// listen takes the keeper's messages until it has no more to say.
func (p *Process) listen() {
	for !isClosed(p.gone) || !isClosed(p.done) {
		m, err := keeper.Receive(p.keeper.socket)
		if err != nil {
			break
		}
		switch m.Kind {
		case keeper.Ended:
			p.exit = exitOf(syscall.WaitStatus(m.Number))
			close(p.done)
		case keeper.Gone:
			close(p.gone)
		case keeper.Living:
			select {
			case p.living <- m.Texts:
			default:
			}
		}
	}
	if !isClosed(p.done) {
		// Without the keeper, the program's group is all that can still be found.
		_ = syscall.Kill(-p.pid, syscall.SIGKILL)
		p.exit = Exit{Code: -1, Lost: true}
		close(p.done)
	}
	p.sending.Lock()
	free := isClosed(p.gone) && !p.asked && !p.exit.Lost
	p.sending.Unlock()
	if !free || !p.keeper.park() {
		p.keeper.dismiss()
	}
	close(p.over)
}

func (p *Process) overWithin(d time.Duration) bool {
	select {
	case <-p.over:
		return true
	case <-time.After(d):
		return false
	}
}

func isClosed(c <-chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}
