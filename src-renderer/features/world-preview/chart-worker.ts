import { chart, type ChartRequest } from './chart'

addEventListener('message', ({ data }: MessageEvent<ChartRequest>) => postMessage(chart(data)))
