package schemas

import "math"

// How often the agent runs under fault, and how many of those trials may fail.
#Experiment: {
	trials:       *1 | int & >=1 & <=10000 | error("must be a whole number from 1 to 10000")
	maxFailures:  *0 | _natural
	minPassRate?: number & >0 & <1 | error("must be a number above 0 and below 1; to allow no failure, leave it out")

	_trials: {
		if maxFailures >= trials {
			"maxFailures": maxFailures & null | error("must be less than trials (\(trials+0)), or nothing could fail")
		}
		if minPassRate != _|_ {
			if maxFailures > 0 {
				"minPassRate": minPassRate & null | error("takes the place of maxFailures; set only one of them")
			}

			// With no failure in n trials, the 95% Wilson interval starts at n / (n + z²).
			let needed = math.Ceil(1.96 * 1.96 * minPassRate / (1 - minPassRate))
			if trials < needed {
				"minPassRate": minPassRate & null | error("cannot be shown in \(trials+0) trials; it needs at least \(needed)")
			}
		}
	}
}
