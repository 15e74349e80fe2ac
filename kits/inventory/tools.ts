import type { DocumentOf } from '#engine/kit/define-document'
import type { item } from '#engine/kit/documents/entities'

export type Item = DocumentOf<typeof item>

export interface ToolNeed {
  readonly verb: string
  readonly hardness: number
}

export const serves = ({ tool }: Item, { verb, hardness }: ToolNeed): boolean =>
  tool?.verb === verb && tool.hardness >= hardness

/** The need for a tool, as the graph of what can be obtained has it. */
export const anyTool = (items: readonly Item[], need: ToolNeed) => ({
  anyOf: items.filter((each) => serves(each, need)).map(({ id }) => id),
  what: `a tool that can ${need.verb} at hardness ${need.hardness}`,
})
