#!/usr/bin/env node
// Runs Claude Code with another command as the hook of one event or, given no event, with no servers.
import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'

const [event, command, ...args] = process.argv.slice(2)
if (event) {
  const path = args[args.indexOf('--settings') + 1]
  const settings = JSON.parse(readFileSync(path, 'utf8'))
  settings.hooks[event][0].hooks = [{ type: 'command', command, timeout: 1 }]
  writeFileSync(path, JSON.stringify(settings))
} else {
  args[args.indexOf('--mcp-config') + 1] = '{"mcpServers": {}}'
}
process.exitCode = spawnSync(`${process.env.MISFIRE_SPEC_DIR}/node_modules/.bin/claude`, args, { stdio: 'inherit' }).status
