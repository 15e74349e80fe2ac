import { useEffect, useRef, useState } from 'react'
import type { Charted, ChartRequest } from './chart'

/**
 * The latest chart for each request, made on a worker. It is asked for one at a time, so that
 * dragging a slider leaves no queue of charts that nobody wants.
 */
export function useCharts(requests: readonly ChartRequest[]): ReadonlyMap<number, Charted> {
  const [charts, setCharts] = useState<ReadonlyMap<number, Charted>>(new Map())
  const ask = useRef<(wanted: readonly ChartRequest[]) => void>(undefined)

  useEffect(() => {
    const worker = new Worker(new URL('./chart-worker.ts', import.meta.url), { type: 'module' })
    let [waiting, seeds]: [ChartRequest[], number[]] = [[], []]
    let isBusy = false
    const next = () => {
      const request = waiting.shift()
      isBusy = request !== undefined
      if (request) worker.postMessage(request, [])
    }
    worker.addEventListener('message', ({ data }: MessageEvent<Charted>) => {
      setCharts((last) =>
        new Map([...last].filter(([seed]) => seeds.includes(seed))).set(data.seed, data),
      )
      next()
    })
    ask.current = (wanted) => {
      waiting = [...wanted]
      seeds = wanted.map(({ seed }) => seed)
      if (!isBusy) next()
    }
    return () => worker.terminate()
  }, [])

  useEffect(() => ask.current?.(requests), [requests])
  return charts
}
