import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { Editor } from './editor'
import type { Studio } from './studio'

const FILE = 'scratch.json'

/** What each sample's edits aim at: a rule's number, a Model, the Style and the land. */
const TARGETS = {
  tideline: {
    tuning: 'tune.tideline',
    model: 'model.wanderer',
    style: 'style.tideline',
    biome: 'biome.coast',
  },
  larkmead: {
    tuning: 'tune.game',
    model: 'model.hero',
    style: 'style.default',
    biome: 'biome.valley',
  },
}

export type Sample = keyof typeof TARGETS

/** The text after so many edits. Each changes the knob, and every fifth the look as well. */
function textAfter(sample: Sample, edits: number): string {
  const { tuning, model, style, biome } = TARGETS[sample]
  const turnOf = (place: number) => Math.floor((edits + place * 5) / 15)
  const colour = (turn: number) => `#${(0xc08040 + turn).toString(16)}`
  const changes = [
    [tuning, 'knobs/walk_speed/value', 3 + edits / 1000],
    [model, 'palette/coat/color', colour(turnOf(0))],
    [style, 'palette/sand/color', colour(turnOf(1))],
    [biome, 'grounds/sand/walk/noise', 1 + turnOf(2) / 100],
  ]
  const documents = changes.map(([target, path, value], index) => ({
    kind: 'Edit',
    id: `edit.scratch_${index}`,
    target,
    edits: [{ op: 'set', path, value }],
  }))
  return JSON.stringify(documents, null, 1)
}

/** An author who edits and switches between a 3D pack and a flat one for a long time. */
export class LongDay {
  private edits = 0
  private sample: Sample = 'tideline'

  /** `folder` holds a copy of each sample, and the studio has no pack open yet. */
  constructor(
    private readonly studio: Studio,
    private readonly folder: string,
  ) {}

  async begin(): Promise<void> {
    for (const sample of ['tideline', 'larkmead'] as const) {
      await writeFile(join(this.folder, sample, FILE), textAfter(sample, 0))
    }
    // Whatever the studio sets up once, and keeps, is there before anything is counted.
    for (let left = 2; left > 0; left--) {
      await this.switchPack()
      await this.edit(15)
    }
  }

  /** Each is built and shown before the next, and the last is saved. */
  async edit(times: number): Promise<void> {
    const { studio } = this
    const editor = new Editor(studio.page, FILE)
    await studio.open(FILE)
    for (let left = times; left > 0; left--) {
      const before = await studio.bundle.innerText()
      await editor.replaceAll(textAfter(this.sample, ++this.edits))
      await studio.bundle.filter({ hasNotText: before }).waitFor()
    }
    await studio.app.menu('File', 'Save')
    await this.drawn()
  }

  async switchPack(): Promise<void> {
    const { studio } = this
    this.sample = this.sample === 'tideline' ? 'larkmead' : 'tideline'
    await studio.openPack(join(this.folder, this.sample))
    await expect(studio.page).toHaveTitle(new RegExp(this.sample, 'i'))
    await studio.preview.play.waitFor()
    await this.drawn()
  }

  private async drawn(): Promise<void> {
    await this.studio.preview.step(1)
    await this.studio.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    )
  }
}
