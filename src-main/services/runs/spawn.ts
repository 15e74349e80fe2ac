// Apart from the rest, since only the bundler understands this import.
export { default as spawnRunWorker } from './worker?nodeWorker'
