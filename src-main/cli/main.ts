import { runCli } from './run-cli'
import { Terminal } from './terminal'

// A reader such as `head` may leave before we are done, which is no failure of ours.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {})

const terminal = new Terminal(process.stdout, process.stderr, process.env)
void runCli(process.argv.slice(2), terminal).then((status) => (process.exitCode = status))
