import type { LucideIcon } from 'lucide-react'
import type { ComponentProps, ReactNode } from 'react'
import './controls.css'

// Each control demands a label, which is its accessible name.

type Native<Tag extends 'button' | 'input' | 'select'> = Omit<ComponentProps<Tag>, 'className'>

interface ButtonProps extends Native<'button'> {
  readonly icon?: LucideIcon
  readonly look?: 'plain' | 'primary' | 'quiet' | 'link'
  readonly children: ReactNode
}

export function Button({ icon: Icon, look = 'plain', children, ...native }: ButtonProps) {
  return (
    <button type="button" className={`button button-${look}`} {...native}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  )
}

interface IconButtonProps extends Native<'button'> {
  readonly icon: LucideIcon
  readonly label: string
}

export function IconButton({ icon: Icon, label, ...native }: IconButtonProps) {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...native}>
      <Icon aria-hidden />
    </button>
  )
}

export function TextInput({ label, ...native }: Native<'input'> & { readonly label: string }) {
  return (
    <input className="input" aria-label={label} spellCheck={false} autoComplete="off" {...native} />
  )
}

export function Select({ label, ...native }: Native<'select'> & { readonly label: string }) {
  return <select className="input" aria-label={label} title={label} {...native} />
}

export function Slider({ label, ...native }: Native<'input'> & { readonly label: string }) {
  return <input type="range" className="slider" aria-label={label} {...native} />
}

export function Checkbox({ label, ...native }: Native<'input'> & { readonly label: string }) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...native} />
      {label}
    </label>
  )
}

/** Leave `share` out while it is not known how far the work has come. */
export function Progress({ label, share }: { label: string; share?: number | undefined }) {
  return <progress className="progress" aria-label={label} value={share} />
}

export function Toolbar({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div className="toolbar" role="group" aria-label={label}>
      {children}
    </div>
  )
}

export type Tone = 'error' | 'warning' | 'success' | 'info'

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone ? `tone-${tone}` : 'muted'}`}>{children}</span>
}

/** A strip across a panel, with buttons among its children. */
export function Banner({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <div className={`banner banner-${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      {children}
    </div>
  )
}

interface EmptyStateProps {
  readonly icon: LucideIcon
  readonly title: string
  /** What to do next. */
  readonly children: ReactNode
  readonly action?: ReactNode
}

export function EmptyState({ icon: Icon, title, children, action }: EmptyStateProps) {
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <strong>{title}</strong>
      <p>{children}</p>
      {action}
    </div>
  )
}
