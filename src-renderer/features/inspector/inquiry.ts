import { Why, type Explanation, type Inquiry, type Quantity } from '#engine/run/why/why'
import { create } from 'zustand'
import { notifyError } from '../../state/notices'
import { usePlayback } from '../../state/playback'
import { inSlices } from '../../state/playback/slices'
import type { Dispose } from '../../state/signal'

export type Question =
  | { readonly about: 'event'; readonly id: string; readonly place: number | 'game.tick' }
  | ({ readonly about: 'change' } & Quantity)
  | { readonly about: 'state'; readonly owner: string }

interface InquiryState {
  readonly question?: Question | undefined
  /** There is none while the search goes on. */
  readonly explanation?: Explanation | undefined
  /** How far back the search has come, from 0 to 1. */
  readonly share?: number | undefined
}

export const useInquiry = create<InquiryState>(() => ({}))

let stop: Dispose | undefined

export function dismissInquiry(): void {
  stop?.()
  useInquiry.setState({}, true)
}

function inquiryOf(why: Why, step: number, question: Question): Inquiry {
  if (question.about === 'event') return why.event(step, question.place)
  return question.about === 'state' ? why.state(step, question.owner) : why.change(step, question)
}

/** Asks why something is so at a step of the run on the timeline. The answer comes to `useInquiry`. */
export function ask(step: number, question: Question): void {
  const { reel } = usePlayback.getState()
  if (!reel) return
  const inquiry = inquiryOf(new Why(reel.scrubber), step, question)
  stop?.()
  useInquiry.setState({ question }, true)
  stop = inSlices((hasTime) => {
    try {
      let next = inquiry.next()
      while (!next.done && hasTime()) next = inquiry.next()
      useInquiry.setState(
        next.done ? { explanation: next.value } : { share: 1 - next.value / step },
      )
      return next.done === true
    } catch (error) {
      useInquiry.setState({}, true)
      notifyError(error)
      return true
    }
  })
}
