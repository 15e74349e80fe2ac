import { build } from 'vite'
import player from '../player.config'

export default async function buildPlayer(): Promise<void> {
  await build({ ...player, configFile: false })
}
