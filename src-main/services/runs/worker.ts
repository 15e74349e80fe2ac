import { parentPort } from 'node:worker_threads'
import { Failure, messageOf } from '#engine/base/failure'
import type { Reply } from './pool'
import { tasks, type Tasks } from './tasks'

const reply = (message: Reply) => parentPort?.postMessage(message)

async function perform({ name, given }: { name: keyof Tasks; given: never }): Promise<void> {
  try {
    reply({ answer: await tasks[name](given, (progress) => reply({ progress })) })
  } catch (error) {
    if (error instanceof Failure) {
      reply({ refused: { code: error.code, message: error.message, hint: error.hint } })
    } else reply({ fault: messageOf(error) })
  }
}

parentPort?.on('message', (task: Parameters<typeof perform>[0]) => void perform(task))
