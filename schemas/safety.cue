package schemas

import (
	"list"
	"time"
)

// #Safety holds the opt-ins and bounds of an experiment.
#Safety: {
	// While false, nothing is started.
	enabled: *false | _bool
	// While true, nothing is injected.
	dryRun:              *true | _bool
	allowGlobalWildcard: *false | _bool
	allowRemote:         *false | _bool
	maxInjections:       *10 | _positive
	maxDelay:            *"30s" | #Duration
	timeout:             *"5m" | #Duration
	maxCalls:            *200 | _positive
	recordResults:       *false | _bool
}

// What the rules and servers must meet together, and under the safety bounds.
#Experiment: {
	safety:   _
	rules?:   _
	servers?: _

	_remotes: {
		if servers != _|_ for name, server in servers if server.url != _|_ if server.url !~ _loopbackURL if !safety.allowRemote {
			"servers.\(name).url": server.url & null | error("its host is not localhost, 127.x.x.x or [::1]; set safety.allowRemote: true to let the run's calls reach it")
		}
	}
	_wildcards: {
		if rules != _|_ for i, rule in rules if rule.tool != _|_ if rule.tool =~ "^[*?]+$" if !safety.allowGlobalWildcard {
			"rules.\(i).tool": rule.tool & null | error("is only wildcards; name a tool, or set safety.allowGlobalWildcard: true")
		}
	}
	_delays: {
		if rules != _|_ for i, rule in rules if rule.delay != _|_ if time.ParseDuration(rule.delay) > time.ParseDuration(safety.maxDelay) {
			"rules.\(i).delay": rule.delay & null | error("\(rule.delay+"") is longer than safety.maxDelay (\(safety.maxDelay+""))")
		}
	}
	_caps: {
		let total = list.Sum([if rules != _|_ for rule in rules {rule.maxInjections}])
		if total > safety.maxInjections {
			"rules": rules & null | error("the rules' maxInjections add up to \(total), more than safety.maxInjections (\(safety.maxInjections+0))")
		}
	}
	_ids: {
		if rules != _|_ for i, rule in rules if i > 0 if rule.id != _|_ for j, earlier in rules if j < i if earlier.id != _|_ if rule.id == earlier.id {
			"rules.\(i).id": rule.id & null | error("\"\(rule.id)\" is the id of an earlier rule")
		}
	}
	_firstFault: {
		if rules != _|_ if len([for rule in rules if !rule.onRecovery {}]) == 0 {
			"rules": rules & null | error("needs at least one rule without onRecovery")
		}
	}
}
