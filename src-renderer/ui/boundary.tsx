import { Bug } from 'lucide-react'
import { Component, type ReactNode } from 'react'
import { messageOf } from '#engine/base/failure'
import { Button, EmptyState } from './controls'

/** Keeps a fault in one part of the window from taking the rest. */
export class Boundary extends Component<{ name: string; children: ReactNode }> {
  override state: { fault?: string | undefined } = {}

  static getDerivedStateFromError(error: unknown) {
    return { fault: messageOf(error) }
  }

  override render() {
    if (this.state.fault === undefined) return this.props.children
    return (
      <EmptyState
        icon={Bug}
        title={`${this.props.name} stopped working`}
        action={<Button onClick={() => this.setState({ fault: undefined })}>Try Again</Button>}
      >
        Your work is safe. The fault was: {this.state.fault}
      </EmptyState>
    )
  }
}
