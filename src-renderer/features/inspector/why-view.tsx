import type { Answer, Evidence, Link } from '#engine/run/why/link'
import type { Explanation } from '#engine/run/why/why'
import { ArrowLeft, Check, Minus } from 'lucide-react'
import { playhead, usePlayback } from '../../state/playback'
import { IconButton, Progress, Toolbar } from '../../ui/controls'
import { dismissInquiry, useInquiry, type Question } from './inquiry'
import { SourceLink } from './source-link'

const NOT_FIRED = {
  where: 'did not fire:',
  cooldown: 'was cooling down',
  once: 'had already fired once',
  tag: 'is for entities with another tag',
}

function titleOf(question: Question): string {
  if (question.about === 'event') {
    return question.place === 'game.tick'
      ? 'What did the rules do this tick?'
      : `Why ${question.id}?`
  }
  if (question.about === 'state') return `Why is ${question.owner} in this state?`
  return `Why did ${question.owner ?? 'var'}.${question.name} last change?`
}

function goBack(): void {
  dismissInquiry()
  usePlayback.setState({ event: undefined })
}

export function WhyView({ question }: { question: Question }) {
  const { explanation, share } = useInquiry()
  return (
    <div className="panel">
      <Toolbar label="Why">
        <IconButton icon={ArrowLeft} label="Back to Values" data-first-stop onClick={goBack} />
        <strong className="ellipsis spacer">{titleOf(question)}</strong>
        {!explanation && <Progress label="Looking back through the run" share={share} />}
      </Toolbar>
      {explanation && <Explained {...explanation} isEvent={question.about === 'event'} />}
    </div>
  )
}

function Explained({ chain, answers, alongside, isEvent }: Explanation & { isEvent: boolean }) {
  return (
    <div className="panel-body why" tabIndex={-1}>
      {chain[0]?.kind !== 'tick' && <Chain label="Causes" links={chain} />}
      {alongside.length > 0 && <h3>With it, the system emitted</h3>}
      {alongside.length > 0 && <Chain label="Emitted with it" links={alongside} />}
      {isEvent && (
        <h3>{answers.length > 0 ? 'Rules on this event' : 'No rule is on this event'}</h3>
      )}
      {answers.length > 0 && (
        <ul aria-label="Rules">
          {answers.map((answer) => (
            <RuleAnswer key={`${answer.site} ${answer.self}`} {...answer} />
          ))}
        </ul>
      )}
    </div>
  )
}

function Chain({ label, links }: { label: string; links: readonly Link[] }) {
  return (
    <ol aria-label={label} className="why-chain">
      {links.map(({ kind, step, tick, title, self, site, evidence }, place) => (
        <li key={place} data-kind={kind}>
          <div className="why-line">
            <span className="spacer">
              <SourceLink site={site}>{title}</SourceLink>
              {self && <span className="muted"> for {self}</span>}
            </span>
            {step !== links[place - 1]?.step && (
              <button
                type="button"
                className="source-link muted"
                title="Move the playhead there"
                onClick={() => playhead.seek(step)}
              >
                tick {tick}
              </button>
            )}
          </div>
          <Readings evidence={evidence} />
        </li>
      ))}
    </ol>
  )
}

function RuleAnswer({ site, title, self, outcome, falsePart, evidence }: Answer) {
  const hasFired = outcome === 'fired'
  return (
    <li className="why-answer">
      {hasFired ? (
        <Check aria-hidden className="tone-success" />
      ) : (
        <Minus aria-hidden className="muted" />
      )}
      <div>
        <SourceLink site={site}>{title}</SourceLink>{' '}
        <span className="muted">
          {self && `for ${self} `}
          {hasFired ? 'fired' : NOT_FIRED[outcome]}
        </span>
        {falsePart && (
          <>
            {' '}
            <span className="mono tone-error">{falsePart}</span>{' '}
            <span className="muted">was false</span>
          </>
        )}
        <Readings evidence={evidence} told={falsePart} />
      </div>
    </li>
  )
}

/** An Expr that reads nothing but itself, such as `target: player`, explains nothing. */
const isTelling = ({ readings }: Evidence) => readings.some(({ src, value }) => src !== value)

/** `told` is an Expr that the line above has shown whole already. */
function Readings({
  evidence,
  told,
}: {
  evidence: readonly Evidence[]
  told?: string | undefined
}) {
  return evidence.filter(isTelling).map(({ name, src, site, readings }) => (
    <div key={site} className="why-evidence mono">
      {src !== told && (
        <>
          <SourceLink site={site}>
            <span className="muted">{name}</span> {src}
          </SourceLink>{' '}
        </>
      )}
      {readings.map((reading) => (
        <span key={reading.src} className="why-reading">
          {reading.src !== src && `${reading.src} `}= <b>{reading.value}</b>
        </span>
      ))}
    </div>
  ))
}
