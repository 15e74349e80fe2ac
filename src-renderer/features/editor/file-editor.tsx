import { lazy, Suspense, useEffect, useRef } from 'react'
import type { FileEditorProps } from '../../feature'
import { useEditors } from '../../state/editors'
import './editor.css'

// Monaco is most of the studio's code, so the window is drawn first and it follows.
const MonacoEditor = lazy(async () => {
  const { createEditor, setUpMonaco } = await import('./create-editor')
  setUpMonaco()
  function Editor({ path }: FileEditorProps) {
    const element = useRef<HTMLDivElement>(null)
    useEffect(() => (element.current ? createEditor(element.current, path) : undefined), [path])
    return <div ref={element} className="code-editor" data-path={path} />
  }
  return { default: Editor }
})

export function FileEditor({ path }: FileEditorProps) {
  return (
    <Suspense>
      <MonacoEditor path={path} />
    </Suspense>
  )
}

export function CursorStatus() {
  const cursor = useEditors(({ cursor, active }) => (cursor?.path === active ? cursor : undefined))
  return cursor ? (
    <span className="muted cursor-status">
      Ln {cursor.line}, Col {cursor.column}
    </span>
  ) : null
}
