package main

import "github.com/misfire-run/misfire/spec"

// limitGarbage holds this process to the same bound as the one that loads a large spec.
func limitGarbage() { spec.LimitGarbage() }
