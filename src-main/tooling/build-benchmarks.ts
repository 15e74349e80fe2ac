import { runTool } from './step'

export const buildBenchmarks = (): void =>
  runTool('electron-vite', 'build', '--mode=bench', '--ignoreConfigWarning', '--logLevel=warn')
