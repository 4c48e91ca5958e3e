package spec

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

const (
	// maxCopies bounds the workers on one source, each of which holds all of it in memory.
	maxCopies = 4
	// worthJoining is the number of experiments left that pays for building a source again.
	worthJoining = 32
	// renewAfter is the number of experiments after which a worker drops its CUE context, which keeps all it has built.
	renewAfter = 200
)

// A batch is a source whose experiments are being held to the schema. Workers
// that unify shared CUE values race, so each builds its own copy.
type batch struct {
	source  *source
	claimed atomic.Bool
	// listed is closed once found and outcomes are set.
	listed   chan struct{}
	found    problems
	outcomes []outcome
	// next is the index of the first outcome that no worker has taken.
	next, joined atomic.Int64
}

// An outcome is a valid experiment, or what is wrong with it.
type outcome struct {
	name       string
	at         position
	experiment Experiment
	found      problems
}

// A pool evaluates batches on all cores.
type pool struct {
	*watched
	tree    *tree
	batches []*batch
	total   atomic.Int64
}

func evaluateAll(ctx context.Context, w *watched, t *tree, sources []*source) ([]*batch, error) {
	p := &pool{watched: w, tree: t}
	for _, s := range sources {
		var (
			parts []*source
			count int
		)
		if w.step(s.argument, func() { parts, count = s.split() }); count > maxExperiments {
			return nil, errTooMany
		}
		for _, part := range parts {
			p.batches = append(p.batches, &batch{source: part, listed: make(chan struct{})})
		}
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			if err := p.work(ctx); err != nil {
				stop(err)
			}
		})
	}
	workers.Wait()
	return p.batches, context.Cause(ctx)
}

// work takes batches that no one has begun, and then helps with the large ones.
func (p *pool) work(ctx context.Context) error {
	var (
		current *evaluator
		held    int
	)
	own := func() (_ *evaluator, err error) {
		if current == nil || held > renewAfter {
			current, err = newEvaluator(p.tree)
			held = 0
		}
		return current, err
	}
	for _, b := range p.batches {
		if ctx.Err() != nil || b.claimed.Swap(true) {
			continue
		}
		e, err := own()
		if err != nil {
			return err
		}
		entries := p.list(e, b.source, &b.found)
		if p.total.Add(int64(len(entries))) > maxExperiments {
			return errTooMany
		}
		held += len(entries)
		b.outcomes = make([]outcome, len(entries))
		close(b.listed)
		p.drain(ctx, b, e, entries)
	}
	for _, b := range p.batches {
		select {
		case <-ctx.Done():
			return nil
		case <-b.listed:
		}
		// Building is a small part of the work, so a late joiner would mostly add memory.
		left := len(b.outcomes) - int(b.next.Load())
		if left < max(worthJoining, len(b.outcomes)/4) || b.joined.Add(1) >= b.copies() {
			continue
		}
		e, err := own()
		if err != nil {
			return err
		}
		if entries := p.list(e, b.source, new(problems)); len(entries) == len(b.outcomes) { // an embedded file can change
			held += len(entries)
			p.drain(ctx, b, e, entries)
		}
	}
	return nil
}

// copies keeps all copies of the source together within about 150 MB of live memory, unless one takes more.
func (b *batch) copies() int64 {
	const perExperiment, perByte = 15_000, 70
	size := 0
	for _, f := range b.source.files {
		size += len(f.text)
	}
	return int64(min(maxCopies, 150_000_000/max(len(b.outcomes)*perExperiment, size*perByte)))
}

func (p *pool) drain(ctx context.Context, b *batch, e *evaluator, entries []entry) {
	for ctx.Err() == nil {
		i := int(b.next.Add(1)) - 1
		if i >= len(entries) {
			return
		}
		p.step(b.source.argument, func() {
			o := &b.outcomes[i]
			o.name, o.at = entries[i].name, entries[i].position()
			o.experiment = e.experiment(entries[i], &o.found)
		})
	}
}

func (w *watched) list(e *evaluator, s *source, found *problems) (entries []entry) {
	w.step(s.argument, func() { entries = e.entries(s, found) })
	return entries
}
