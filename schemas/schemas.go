// Package schemas embeds the CUE schemas of experiments and reports, and the
// starter experiments. Every default and bound is written there, once.
package schemas

import "embed"

// ImportPath is the path by which CUE files import the schemas.
const ImportPath = "github.com/misfire-run/misfire/schemas"

// ReportFile is the one file of Files that experiments do not need.
const ReportFile = "report.cue"

// Files holds the CUE package, at its root.
//
//go:embed *.cue
var Files embed.FS
