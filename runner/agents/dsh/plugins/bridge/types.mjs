// The parts of DSH that the bridge uses.

/**
 * @typedef {object} Execution
 * @property {string} name
 * @property {unknown} arguments
 * @property {symbol} token
 * @property {symbol} [parent]
 * @property {object} [agent]
 * @property {AbortSignal} signal
 * @property {(context: unknown) => void} deferContext
 */

/**
 * @typedef {object} Result
 * @property {boolean} isError
 * @property {unknown} [value] What code gets. The tool renders content from it.
 * @property {{type: string, text?: string}[]} content
 * @property {{message: string, info?: {name: string, code: string}}} [error]
 */

/** @typedef {{kind: string, reason?: string}} Decision */

/**
 * @typedef {object} Registry
 * @property {(name: string, agent?: object) => object | undefined} get
 * @property {(agent?: object) => {name: string}[]} schemas
 * @property {(exec: Execution) => Promise<Result>} dispatchToolBody
 * @property {(exec: Execution, ...rest: unknown[]) => Result} createSuccessResult
 */

/**
 * @typedef {object} Context
 * @property {Registry} tools
 * @property {(event: string, listener: Function, options?: {prepend: boolean}) => () => unknown} on
 * @property {(setUp: () => () => unknown) => unknown} effect
 */

export {};
